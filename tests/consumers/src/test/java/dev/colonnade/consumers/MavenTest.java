package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Installation;
import dev.colonnade.consumers.harness.Manual;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MavenTest {
  private Project project;

  @Test
  void theReadmesSnippetBuildsAProjectThroughItsEditsWithoutClean() throws IOException {
    project = Project.of("maven", "fleet", "test-components");
    project.writePom(Manual.snippet("README.md", "xml"));

    buildAndExpect(Fleet.REPORT);
    buildAndExpect(Fleet.REPORT);

    project.add("third-dimension");
    buildAndExpect(Fleet.EDITED_REPORT);

    Path generatedForWind = project.file("target/classes/weather/WindColumns.class");
    assertThat(generatedForWind).exists();
    Files.delete(project.file("src/main/java/weather/Wind.java"));
    buildAndExpect(Fleet.EDITED_REPORT);
    assertThat(generatedForWind).doesNotExist();
  }

  private void buildAndExpect(String report) throws IOException {
    Installation.get().maven(project.folder()).with("test-compile").run();

    Path classes = project.file("target/classes");
    assertThat(Project.run(Fleet.MAIN, classes)).isEqualTo(report);
    assertThat(Project.run("fleet.TrialRun", classes, project.file("target/test-classes")))
        .isEqualTo("Probe[depth=9]\n");
  }
}
