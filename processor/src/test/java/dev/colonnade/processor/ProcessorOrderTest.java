package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

/** What the manual says of a user's processor that reads Colonnade's annotations. */
class ProcessorOrderTest {
  private final Listener listener = new Listener();

  @Test
  void oneListedAfterColonnadeIsNotOfferedThem() {
    compileWith(new ColonnadeProcessor(), listener);

    assertThat(listener.offered).isEmpty();
  }

  @Test
  void oneListedBeforeColonnadeSharesThemByNotClaimingThem() {
    compileWith(listener, new ColonnadeProcessor());

    assertThat(listener.offered).containsExactly("dev.colonnade.Component");
  }

  private static void compileWith(Processor... processors) {
    String program = "@Component record Mass(float kg) {} MassRef generated;";

    assertThat(Javac.compiler().withProcessors(processors).compile(Fixtures.main(program)))
        .succeededWithoutWarnings();
  }

  @SupportedAnnotationTypes("dev.colonnade.Component")
  private static final class Listener extends AbstractProcessor {
    private final List<String> offered = new ArrayList<>();

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      annotations.forEach(annotation -> offered.add(annotation.getQualifiedName().toString()));
      return false;
    }
  }
}
