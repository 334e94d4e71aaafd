package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.colonnade.processor.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each file of bad/ is named for a tag. A line that must get an error with that tag ends in a
 * comment that quotes from the message, and no other line may get one.
 */
class DiagnosticsTest {
  private static final String MARKER = "// error: ";

  static List<Path> files() throws IOException {
    return Fixtures.children("bad");
  }

  @ParameterizedTest
  @MethodSource("files")
  void eachMisuseGetsItsErrorOnItsOwnLine(Path file) throws IOException {
    JavaFileObject source = JavaFileObjects.forSourceString("bad.Cases", Files.readString(file));
    Map<Integer, String> expected = expectedErrors(file);

    Compilation compilation = Javac.compiler().compile(source);

    expected.forEach(
        (line, text) ->
            assertThat(compilation).hadErrorContaining(text).inFile(source).onLine(line));
    assertThat(compilation.errors())
        .allMatch(error -> source.equals(error.getSource()), "in the user's file");
    assertThat(compilation.errors())
        .filteredOn(error -> !error.getCode().startsWith("compiler.err.cant.resolve"))
        .extracting(error -> error.getMessage(Locale.ROOT))
        .hasSize(expected.size())
        .allMatch(message -> message.startsWith("[colonnade:" + Fixtures.stem(file) + "] "));
  }

  @ParameterizedTest
  @MethodSource("files")
  void eclipsesCompilerGivesAsManyErrorsWithTheTag(Path file, @TempDir Path folder)
      throws IOException {
    Path source =
        Files.copy(file, Files.createDirectory(folder.resolve("bad")).resolve("Cases.java"));

    List<String> errors = Ecj.compile(List.of(source), folder);

    assertThat(errors)
        .filteredOn(message -> message.startsWith("[colonnade:" + Fixtures.stem(file) + "] "))
        .hasSize(expectedErrors(file).size());
  }

  @Test
  void aRejectedRecordIsReportedOnceAndNothingThatDependsOnItIsBlamed() {
    Compilation compilation =
        Javac.compiler()
            .compile(
                Fixtures.main(
                    """
                    @Component record Broken(int get) {}
                    @Bundle record Kit(Broken broken) {}
                    @Schema(Kit.class) interface Game {}
                    @Query interface Reader { Broken broken(); }
                    @ForEach static void use(BrokenRef ref, GameWorld world) {}
                    """));

    assertThat(compilation.errors())
        .filteredOn(error -> error.getMessage(Locale.ROOT).startsWith("[colonnade:"))
        .extracting(Diagnostic::getLineNumber)
        .containsExactly(2L);
  }

  @Test
  void aDefaultPackageRecordThatAQueryWouldHideIsRefused() {
    Compilation compilation =
        Javac.compiler()
            .compile(
                JavaFileObjects.forSourceString(
                    "Batch", "@dev.colonnade.Component record Batch(int size) {}"),
                JavaFileObjects.forSourceString(
                    "Baked", "@dev.colonnade.Query interface Baked { Batch batch(); }"));

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining("[colonnade:name-clash] Baked needs the type Batch");
  }

  @Test
  void theManualHasOneSectionForEachTag() throws IOException {
    List<String> sections =
        Files.readAllLines(Path.of("..", "docs", "compile-errors.md")).stream()
            .filter(line -> line.startsWith("### "))
            .map(line -> "colonnade:" + line.substring("### ".length()))
            .toList();

    assertThat(sections)
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Problem.values()).map(Problem::tag).toList());
  }

  private static Map<Integer, String> expectedErrors(Path file) throws IOException {
    Map<Integer, String> errors = new TreeMap<>();
    List<String> lines = Files.readAllLines(file);
    for (int i = 0; i < lines.size(); i++) {
      int marker = lines.get(i).indexOf(MARKER);
      if (marker >= 0) {
        errors.put(i + 1, lines.get(i).substring(marker + MARKER.length()));
      }
    }
    assertThat(errors).isNotEmpty();
    return errors;
  }
}
