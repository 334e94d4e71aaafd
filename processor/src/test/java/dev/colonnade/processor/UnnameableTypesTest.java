package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Declarations that no generated file could name. */
class UnnameableTypesTest {
  private static final String LOCAL =
      "[colonnade:misplaced-annotation] A local or anonymous class has ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Run        | void play() { class Local { @Run static void tick() {} } }
          @ForEach    | Object rules = new Object() { @ForEach void move(Entity entity) {} };
          @Component  | static { @Component record Position(float x) {} }
          @Default    | Runnable play = () -> { record Vec(@Default("1") float x) {} };
          @Schema     | void play() { class Local { @dev.colonnade.Schema({}) interface Game {} } }
          @Run        | enum Mode { FAST { @Run void tick() {} } }
          """)
  void aLocalAnnotationIsRefusedEvenIfItIsTheOnlyOne(String annotation, String member) {
    List<JavaFileObject> main = Fixtures.main(member);

    Compilation compilation = Javac.compiler().compile(main);

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining(LOCAL + annotation).inFile(main.get(0)).onLine(2);
  }

  @Test
  void aLocalAnnotationIsRefusedBeforeTheTypesThatItLeavesMissing() {
    Compilation compilation =
        Javac.compiler()
            .compile(
                Fixtures.main(
                    Fixtures.repeat(120, "GameWorld world#;", "\n")
                        + "@Component record Tag() {}"
                        + "void play() { @Schema(Tag.class) interface Game {} }"));

    assertThat(compilation.errors().get(0).getMessage(Locale.ROOT)).startsWith(LOCAL + "@Schema");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "package other; import dev.colonnade.*; class Main { LOCAL }",
        "import dev.colonnade.*; import other.Run; class Main { LOCAL }",
        "import other.*; class Main { LOCAL }",
        "import dev.colonnade.*; class Main { @interface Run {} LOCAL }",
        "import dev.colonnade.*; class Main implements other.Parent { LOCAL }"
      })
  void anotherLibrarysAnnotationOfTheSameNameIsLeftAlone(String source) {
    Compilation compilation =
        Javac.compiler()
            .compile(
                JavaFileObjects.forSourceString(
                    "Main",
                    source.replace(
                        "LOCAL", "Object local = new Object() { @Run void tick() {} };")),
                JavaFileObjects.forSourceString(
                    "other.Run", "package other; public @interface Run {}"),
                JavaFileObjects.forSourceString(
                    "other.Parent",
                    "package other; public interface Parent { @interface Run {} }"));

    assertThat(compilation).succeededWithoutWarnings();
  }

  @ParameterizedTest
  @EnabledForJreRange(minVersion = 25)
  @ValueSource(
      strings = {
        "@Component record Position(@Default(\"1\") float x) {}",
        "@Schema({}) interface Game {}",
        "@Query interface All {}",
        "@Run static void tick() {} @Run void tock() {}"
      })
  void aDeclarationInACompactSourceFileIsRefused(String member) {
    Compilation compilation =
        Javac.compiler()
            .compile(
                JavaFileObjects.forSourceString(
                    "Main", "import dev.colonnade.*; void main() {} " + member));

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation)
        .hadErrorContainingMatch("colonnade:inaccessible.* is in a compact source file");
  }
}
