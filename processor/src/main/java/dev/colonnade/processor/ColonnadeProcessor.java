package dev.colonnade.processor;

import com.google.auto.service.AutoService;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.read.Kotlin;
import dev.colonnade.processor.read.Mark;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Generates columns, cursors, indexes, worlds, queries and system loops from Colonnade's
 * annotations. Compilers find it on their processor path; programs never call it.
 */
@AutoService(Processor.class)
public final class ColonnadeProcessor extends AbstractProcessor {
  private @Nullable Backlog backlog;

  /** Creates the processor. */
  public ColonnadeProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    backlog = new Backlog(environment);
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Stream.concat(
            Arrays.stream(Mark.values()).map(Mark::qualifiedName),
            Stream.of(Spi.GENERATED_FROM.canonicalName()))
        .collect(Collectors.toUnmodifiableSet());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  // Unclaimed annotations are a warning in every build that uses -Xlint:processing.
  @SuppressWarnings("DoNotClaimAnnotations")
  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Backlog backlog = Objects.requireNonNull(this.backlog);
    for (TypeElement annotation : annotations) {
      for (Mark mark : Mark.values()) {
        if (annotation.getQualifiedName().contentEquals(mark.qualifiedName())) {
          for (Element element : round.getElementsAnnotatedWith(annotation)) {
            enqueue(backlog, mark, element);
          }
        }
      }
    }
    backlog.advance(round);
    return true;
  }

  private static void enqueue(Backlog backlog, Mark mark, Element annotated) {
    Step step = Step.of(mark);
    // The compiler itself reports an annotation on a kind of element that its target excludes.
    boolean isMethod = annotated.getKind() == ElementKind.METHOD;
    if (!step.checksPlacement()
        && !(step == Step.SYSTEMS ? isMethod : annotated instanceof TypeElement)) {
      return;
    }
    if (step == Step.SYSTEMS && Kotlin.isRepeat(annotated)) {
      return;
    }
    for (Element each = annotated; each != null; each = each.getEnclosingElement()) {
      if (each instanceof TypeElement type) {
        backlog.add(step, type);
        return;
      }
    }
  }
}
