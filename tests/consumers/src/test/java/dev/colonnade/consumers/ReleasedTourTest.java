package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

/** The tour uses every feature of 0.1.0, and checks its own results. */
class ReleasedTourTest {
  private static final Path JAR = Places.released("0.1.0", "tour.jar");
  private static final Path SOURCE = Places.released("0.1.0", "tour");
  private static final String MAIN = "tour.Main";
  private static final String REPORT =
      """
      values: 33 checks
      changes: 54 checks
      hooks: 5 checks
      queries: 22 checks
      relations: 20 checks
      systems: 11 checks
      saves: 18 checks
      old saves: 6 checks
      """;

  @Test
  void itsJarRunsOnTodaysRuntime() throws IOException {
    assertThat(Project.run(MAIN, JAR)).isEqualTo(REPORT);
  }

  @Test
  void itsSourceCompilesWithoutAWarningAndGivesTheSameResults() throws IOException {
    Project project = Project.of("tour");
    project.add(SOURCE);

    assertThat(project.compile(Jdk.CURRENT.javac()).run()).isEmpty();

    assertThat(Project.run(MAIN, project.classes())).isEqualTo(REPORT);
  }

  @Test
  void itsReleasedCodeWorksOnTodaysRecords() throws IOException {
    Project records = Project.of("tour-records");
    records.add(SOURCE);
    records.compile(Jdk.CURRENT.javac()).run();
    Path library = records.file("library");
    Path data = Files.createDirectories(library.resolve("tour/data"));
    PathUtils.copyDirectory(records.classes().resolve("tour/data"), data);

    assertThat(Project.run(MAIN, library, JAR)).isEqualTo(REPORT);
  }

  @Test
  void todaysGeneratedCodeWorksOnItsReleasedRecords() throws IOException {
    Project project = Project.of("tour-mixed");
    project.add(SOURCE);
    PathUtils.deleteDirectory(project.file("src/main/java/tour/data"));
    Path library = Files.createDirectory(project.file("library"));
    Jdk.CURRENT.tool("jar").in(library).with("--extract", "--file", JAR, "tour/data").run();

    assertThat(project.compile(Jdk.CURRENT.javac(), library).run()).isEmpty();

    assertThat(Project.run(MAIN, library, project.classes())).isEqualTo(REPORT);
  }
}
