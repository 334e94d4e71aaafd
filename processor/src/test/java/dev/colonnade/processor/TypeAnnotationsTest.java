package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;

/** Which type-use annotations reach generated code. The program good/annotated reads them back. */
class TypeAnnotationsTest {
  private static final String FOR_TYPES =
      "@java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE) ";
  private static final String FOR_BOTH =
      "@java.lang.annotation.Target({java.lang.annotation.ElementType.TYPE_USE,"
          + " java.lang.annotation.ElementType.METHOD, java.lang.annotation.ElementType.PARAMETER}) ";

  @Test
  void anAnnotationThatGeneratedCodeCannotNameQuietlyIsLeftOut() throws IOException {
    Map<String, String> generated =
        Javac.generated(
            Javac.compiler()
                .compile(
                    source(
                        "Main",
                        FOR_TYPES + "@interface Auxiliary {}",
                        "class Main {",
                        FOR_TYPES + "private @interface Secret {}",
                        FOR_TYPES + "@interface Of { Class<?>[] value(); }",
                        "private enum Hidden {}",
                        "@dev.colonnade.Component record Label(@Auxiliary @Secret @Kept String text,",
                        "  @Of({int.class, Hidden.class}) int size, @Of(LabelView.class) int own) {}",
                        "}"),
                    source("Kept", FOR_TYPES + "@interface Kept {}")));

    assertThat(generated.get("LabelView.java"))
        .contains("final @Kept String text()", "final int size()", "final int own()");
  }

  @Test
  void constantsAndNestedAnnotationsAreCopiedAsValues() throws IOException {
    Compilation compilation =
        Javac.compiler()
            .compile(
                Fixtures.main(
                    "enum Unit { METRE } @interface Scale { long value(); }"
                        + FOR_TYPES
                        + "@interface In { Unit[] units(); Scale scale(); }"
                        + "@Component record Reach(@In(units = Unit.METRE, scale = @Scale(2)) int far) {}"));

    assertThat(Javac.generated(compilation).get("ReachView.java"))
        .contains("@Main.In(scale = @Main.Scale(2L), units = {Main.Unit.METRE}) int far()");
  }

  @Test
  void aSchemaInAnotherPackageRepeatsOnlyThePublicAnnotations() throws IOException {
    Map<String, String> generated =
        Javac.generated(
            Javac.compiler()
                .compile(
                    source(
                        "lib.Label",
                        "package lib; @dev.colonnade.Component",
                        "public record Label(@Label.Open @Label.Closed String text) {",
                        FOR_TYPES + "public @interface Open {}",
                        FOR_TYPES + "@interface Closed {} }"),
                    source(
                        "Game",
                        "@dev.colonnade.Schema(Game.Kit.class) interface Game {",
                        "@dev.colonnade.Bundle record Kit(lib.Label label) {} }")));

    assertThat(generated.get("LabelView.java")).contains("@Label.Open @Label.Closed String text()");
    assertThat(generated.get("GameChanges.java")).contains("entity, @Label.Open String text)");
  }

  @Test
  void anAnnotationThatIsAlsoForMethodsStaysOffTheArrayOfValues() throws IOException {
    Map<String, String> generated =
        Javac.generated(
            Javac.compiler()
                .withOptions("-Xlint:all,-processing")
                .compile(
                    source("Both", FOR_BOTH + "@interface Both {}"),
                    source(
                        "Label",
                        "@dev.colonnade.Component record Label(@Both String text, java.util.List<@Both String> lines) {}")));

    assertThat(generated.get("LabelView.java")).contains("final @Both String text()");
    assertThat(generated.get("LabelColumns.java"))
        .contains("public String[] text()", "public List<@Both String>[] lines()");
  }

  @Test
  void anAnnotationThatIsOnlyOnTypesDoesNotBecomeAnUnclaimedOneOnAMethod() throws IOException {
    Map<String, String> generated =
        Javac.generated(
            Javac.compiler()
                .compile(
                    source("Both", FOR_BOTH + "@interface Both {}"),
                    source("Box", "record Box<T>(T value) {}"),
                    source(
                        "Label",
                        "@dev.colonnade.Component record Label(Box<@Both String> box) {}")));

    assertThat(generated.get("LabelView.java"))
        .contains("Box<@Both String> box()", "final String boxValue()");
  }

  @Test
  void aFieldOfAGeneratedTypeMayBeAnnotated() throws IOException {
    Map<String, String> generated =
        Javac.generated(
            Javac.compiler()
                .compile(
                    Fixtures.main(
                        FOR_TYPES
                            + "@interface Nullable {}"
                            + "@Component record Level(@Nullable GameWorld inner) {}"
                            + "@Schema(Level.class) interface Game {}")));

    assertThat(generated.get("LevelView.java")).contains("@Main.Nullable GameWorld inner()");
  }

  // Older compilers show no type-use annotations from class files.
  @Test
  @EnabledForJreRange(minVersion = 22)
  void aLibrarysAnnotationsAreRepeatedUnlessTheyAreMissingOrWouldBeUnclaimed(@TempDir Path library)
      throws IOException {
    Javac.install(
        Javac.compiler()
            .withOptions("-Xlint:all,-processing")
            .compile(
                source("lib.Kept", "package lib;", FOR_TYPES + "public @interface Kept {}"),
                source("lib.Gone", "package lib;", FOR_TYPES + "public @interface Gone {}"),
                source("lib.Both", "package lib;", FOR_BOTH + "public @interface Both {}"),
                source(
                    "lib.Label",
                    "package lib; @dev.colonnade.Component public record Label(@Kept @Gone @Both String text) {}")),
        library);
    Files.delete(library.resolve("lib/Gone.class"));

    Compilation application =
        Javac.compiler(library)
            .compile(Fixtures.main("@Schema(lib.Label.class) interface Game {}"));

    assertThat(Javac.generated(application).get("GameChanges.java"))
        .contains("entity, @Kept String text)");
  }

  private static JavaFileObject source(String name, String... lines) {
    return JavaFileObjects.forSourceLines(name, lines);
  }
}
