package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Ecj;
import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * A jar ships components, a schema, a query and a system, and an application's schema includes it.
 */
class LibraryTest {
  static final String MAIN = "orchard.Harvest";
  static final String HARVEST = "Apple[bruises=3] Height[metres=96.0] 1\n";

  private static Project library;
  private static Path jar;
  private static Project application;

  @BeforeAll
  static void buildBoth() throws IOException {
    library = Project.of("library", "library");
    library.compileModule(Jdk.CURRENT.javac()).run();
    jar = library.jar();
    application = Project.of("application", "application");
    application.compileModule(Jdk.CURRENT.javac(), jar).run();
  }

  @Test
  void theLibrarysSystemRunsOnTheApplicationsWorld() throws IOException {
    String modules = Project.withRuntime(jar, application.classes());

    assertThat(
            Jdk.CURRENT.java().with("--module-path", modules, "--module", "orchard/" + MAIN).run())
        .isEqualTo(HARVEST);
    assertThat(Project.run(MAIN, jar, application.classes())).isEqualTo(HARVEST);
  }

  @Test
  void nothingIsGeneratedIntoTheLibrarysPackage() throws IOException {
    assertThat(application.generatedSources().keySet())
        .isNotEmpty()
        .allMatch(file -> file.startsWith("generated/orchard"));
  }

  @Test
  void eclipsesCompilerReadsTheLibraryAsJavacDoes() throws IOException {
    Project project = unnamedApplication();

    project.compile(Ecj.compiler(), jar).run();

    assertThat(project.generatedWithoutFieldStores())
        .containsExactlyEntriesOf(application.generatedWithoutFieldStores());
    assertThat(Project.run(MAIN, jar, project.classes())).isEqualTo(HARVEST);
  }

  @Test
  void aLibraryCompiledWithoutTheProcessorIsNamedInTheError() throws IOException {
    Project unprocessed = Project.of("library-unprocessed", "library");
    for (String needsGeneratedCode : List.of("Gravity", "Airborne")) {
      Files.delete(unprocessed.file("src/main/java/physics/" + needsGeneratedCode + ".java"));
    }
    unprocessed.compileModule(Jdk.CURRENT.javac().with("-proc:none")).run();

    assertThat(unnamedApplication().compile(Jdk.CURRENT.javac(), unprocessed.jar()).runToFailure())
        .contains("[colonnade:not-processed]", "physics.Physics", "Add colonnade-processor");
  }

  @Test
  void aLibraryOfAnotherSpiVersionIsRefusedWhenCompilingAndWhenRunning() throws IOException {
    Project future = Project.of("library-future", "library");
    for (var source : library.generatedSources().entrySet()) {
      future.write(
          source.getKey().toString().replaceFirst("generated", "src/main/java"),
          source.getValue().replaceAll("(spi = |requireVersion\\()\\d+", "$1999"));
    }
    future.compileModule(Jdk.CURRENT.javac().with("-proc:none")).run();
    Path futureJar = future.jar();

    assertThat(unnamedApplication().compile(Jdk.CURRENT.javac(), futureJar).runToFailure())
        .contains("[colonnade:version-mismatch]", "SPI version 999", "rebuild the module or jar");
    assertThat(
            Jdk.CURRENT
                .java()
                .with("-cp", Project.withRuntime(futureJar, application.classes()), MAIN)
                .runToFailure())
        .contains("SPI version 999", "rebuild the module or jar that contains physics.");
  }

  private static Project unnamedApplication() throws IOException {
    Project project = Project.of("application-unnamed", "application");
    Files.delete(project.file("src/main/java/module-info.java"));
    return project;
  }
}
