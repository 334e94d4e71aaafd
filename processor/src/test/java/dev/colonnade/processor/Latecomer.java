package dev.colonnade.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Another processor, which generates one type of the package {@code late} in each round. */
final class Latecomer extends AbstractProcessor {
  private final Deque<String> sources;

  Latecomer(String... sources) {
    this.sources = new ArrayDeque<>(List.of(sources));
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    String next = sources.poll();
    if (next != null) {
      String name = next.replaceFirst("(?s).*?(?:class|record) (\\w+).*", "late.$1");
      try (Writer writer = processingEnv.getFiler().createSourceFile(name).openWriter()) {
        writer.write(next);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return false;
  }
}
