package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that use declarations from class files. */
class LibraryTest {
  @TempDir static Path library;

  @BeforeAll
  static void buildTheLibrary() throws IOException {
    Javac.install(Javac.compiler().compile(Fixtures.sources("library")), library);
  }

  @Test
  void anApplicationRunsALibrarysSystemsOnItsOwnWorld(@TempDir Path classes) throws Exception {
    Compilation application = Javac.compiler(library).compile(Fixtures.sources("application"));

    Javac.runMain(Javac.install(application, classes), library);
    assertThat(application.generatedFiles()).noneMatch(file -> file.getName().contains("/lib/"));
  }

  @Test
  void eclipsesCompilerBuildsTheApplicationToo(@TempDir Path classes) throws Exception {
    List<Path> sources = Fixtures.files(Fixtures.ROOT.resolve("application"), ".java");

    assertThat(Ecj.compile(sources, classes, library)).isEmpty();

    Javac.runMain(classes, library);
  }

  @Test
  void bothCompilersReadALibraryFromEclipsesCompiler(
      @TempDir Path built, @TempDir Path byJavac, @TempDir Path byEcj) throws Exception {
    Path root = Fixtures.ROOT;
    assertThat(Ecj.compile(Fixtures.files(root.resolve("library"), ".java"), built)).isEmpty();
    for (Path generated : Fixtures.files(built, ".java")) {
      Files.delete(generated);
    }

    Javac.install(Javac.compiler(built).compile(Fixtures.sources("application")), byJavac);
    assertThat(Ecj.compile(Fixtures.files(root.resolve("application"), ".java"), byEcj, built))
        .isEmpty();

    Javac.runMain(byJavac, built);
    Javac.runMain(byEcj, built);
  }

  @Test
  void aSecondBuildOverOldClassesGeneratesEverythingAgain() throws IOException {
    List<JavaFileObject> sources = Fixtures.sources("library");

    assertThat(Javac.generated(Javac.compiler(library).withOptions().compile(sources)))
        .isEqualTo(Javac.generated(Javac.compiler().compile(sources)));
  }

  @Test
  void aRaceThroughALibrarysQueryIsFound() {
    assertRefused(
        "@ForEach(parallel = true) static void push(lib.PositionRef own, lib.PlacedQuery others)"
            + " {}",
        "[colonnade:parallel-read-write]",
        library);
  }

  @Test
  void aSchemaCannotHoldWhatItsPackageCannotSee() {
    assertRefused(
        "@Schema(lib.Secrets.Vault.class) interface Game {}",
        "[colonnade:inaccessible] Main.Game needs lib.Secrets.Hidden",
        library);
    assertRefused(
        "@Schema(lib.Secrets.Leaky.class) interface Game {}",
        "[colonnade:inaccessible] Main.Game needs lib.Secrets.Level",
        library);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Schema(raw.Raw.Mass.class) interface Game {}",
        "@Schema(raw.Raw.Space.class) interface Game {}",
        "@Bundle record Rock(raw.Raw.Mass mass) {}",
        "@Query(with = raw.Raw.Mass.class) interface Heavy {}",
        "@ForEach static void weigh(raw.Raw.Mass mass) {}"
      })
  void aLibraryCompiledWithoutTheProcessorIsNamed(String use, @TempDir Path raw)
      throws IOException {
    installUnprocessed(raw, "");

    assertRefused(use, "[colonnade:not-processed]", raw);
  }

  @Test
  void codeGeneratedForAnotherVersionSaysWhatToRebuild(@TempDir Path raw) throws IOException {
    installUnprocessed(
        raw,
        "@dev.colonnade.spi.GeneratedFrom(value = Raw.Mass.class, role = \"Plumbing\", spi = 99)"
            + " class Colonnade_Mass {}");

    assertRefused(
        "@Schema(raw.Raw.Mass.class) interface Game {}",
        "[colonnade:version-mismatch] Main.Game needs raw.Colonnade_Mass, which was generated for"
            + " SPI version 99",
        raw);
  }

  private static void installUnprocessed(Path folder, String extra) throws IOException {
    JavaFileObject source =
        JavaFileObjects.forSourceLines(
            "raw.Raw",
            "package raw; import dev.colonnade.*;",
            "public class Raw { @Component public record Mass(float kg) {} @Schema({}) public"
                + " interface Space {} }",
            extra);
    Javac.install(
        Javac.compiler().withProcessors().withOptions("-proc:none").compile(source), folder);
  }

  private static void assertRefused(String member, String message, Path classes) {
    List<JavaFileObject> main = Fixtures.main(member);

    Compilation compilation = Javac.compiler(classes).compile(main);

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining(message).inFile(main.get(0)).onLine(2);
  }
}
