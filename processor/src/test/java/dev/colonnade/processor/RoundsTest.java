package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.model.Spi;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.lang.model.element.Element;
import org.junit.jupiter.api.Test;

/** How the processor gets on with the compiler, build tools and other processors. */
class RoundsTest {
  @Test
  void declarationsWaitForTypesThatAnotherProcessorGenerates() {
    Compilation compilation =
        Javac.compiler()
            .withProcessors(
                new Latecomer(
                    "package late; public record Vec(float x) {}",
                    "package late; @dev.colonnade.Component public record Mass(float kg) {}"),
                new ColonnadeProcessor())
            .compile(
                Fixtures.main(
                    """
                    @Component record Body(late.Vec at, java.util.List<late.Vec> path) {}
                    @Schema({Body.class, late.Mass.class}) interface Game {}
                    @Query(with = late.Mass.class) interface Heavy { BodyRef body(); }
                    @Run static void weigh(HeavyQuery all, GameWorld world) { all.first().body().atX(1); }
                    """));

    assertThat(compilation).succeededWithoutWarnings();
  }

  @Test
  void aGeneratedFileAmongTheInputsIsExplained() {
    Compilation compilation =
        Javac.compiler()
            .withOptions()
            .compile(
                JavaFileObjects.forSourceString("Tag", "@dev.colonnade.Component record Tag() {}"),
                JavaFileObjects.forSourceString(
                    "Colonnade_Tag",
                    "@dev.colonnade.spi.GeneratedFrom(value = Tag.class, role = \"Plumbing\", spi ="
                        + " 1)"
                        + " class Colonnade_Tag {}"));

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation)
        .hadErrorContaining("[colonnade:cannot-write] Tag needs a generated type Colonnade_Tag");
  }

  @Test
  void eachFileHasOneOriginAsGradlesIsolatingModeRequires() throws IOException {
    Map<String, String> origins = new HashMap<>();

    Compilation compilation =
        Javac.compiler().withProcessors(watched(origins)).compile(Fixtures.sources("golden"));

    assertThat(origins)
        .hasSameSizeAs(compilation.generatedSourceFiles())
        .containsEntry("tiny.PositionRef", "[tiny.Tiny.Position]")
        .containsEntry("tiny.GameWorld", "[tiny.Tiny.Game]")
        .containsEntry("tiny.MoverQuery", "[tiny.Tiny.Mover]")
        .containsEntry("tiny.TinySystems", "[tiny.Tiny]");
    assertThat(Path.of("target/classes/META-INF/gradle/incremental.annotation.processors"))
        .hasContent(ColonnadeProcessor.class.getName() + ",isolating");
  }

  @Test
  void theProcessorAndTheRuntimeAgreeOnTheirContract() {
    assertThat(Spi.VERSION).isEqualTo(dev.colonnade.spi.Spi.VERSION);
    assertThat(Arrays.toString(ColumnKind.values()))
        .isEqualTo(Arrays.toString(dev.colonnade.FieldKind.values()));
  }

  /** The real processor, with a filer that notes each file's originating elements. */
  private static Processor watched(Map<String, String> origins) {
    UnaryOperator<Object> filer =
        real ->
            real instanceof Filer found
                ? spy(
                    Filer.class,
                    found,
                    arguments ->
                        origins.put(
                            arguments[0].toString(), Arrays.toString((Element[]) arguments[1])),
                    result -> result)
                : real;
    return spy(
        Processor.class,
        new ColonnadeProcessor(),
        arguments -> {
          if (arguments[0] instanceof ProcessingEnvironment real) {
            arguments[0] = spy(ProcessingEnvironment.class, real, unused -> {}, filer);
          }
        },
        result -> result);
  }

  private static <T> T spy(
      Class<T> type, T real, Consumer<Object[]> before, UnaryOperator<Object> after) {
    return type.cast(
        Proxy.newProxyInstance(
            RoundsTest.class.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              if (arguments != null) {
                before.accept(arguments);
              }
              return after.apply(method.invoke(real, arguments));
            }));
  }
}
