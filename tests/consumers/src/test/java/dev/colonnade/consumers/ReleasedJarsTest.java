package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Jars that hold the generated code of a release keep working with today's Colonnade. */
class ReleasedJarsTest {
  private static final Path FLEET = Places.released("0.1.0", "fleet.jar");
  private static final Path LIBRARY = Places.released("0.1.0", "library.jar");

  @Test
  void aProgramRuns() throws IOException {
    assertThat(Project.run(Fleet.MAIN, FLEET)).isEqualTo(Fleet.REPORT);
  }

  @Test
  void aProgramLoadsWhatItSaves() throws IOException {
    Path save = Project.of("released-fleet").file("fleet.save");

    String saved = Fleet.saves(Jdk.CURRENT, FLEET, "save", save);

    assertThat(Fleet.saves(Jdk.CURRENT, FLEET, "load", save))
        .startsWith(Fleet.REPORT)
        .isEqualTo(saved);
  }

  @Test
  void newShapesWorkOnAProgramsComponentsAndQuery() throws IOException {
    Project convoy = Project.of("released-shapes", "new-shapes");

    assertThat(convoy.compile(Jdk.CURRENT.javac(), FLEET).run()).isEmpty();

    assertThat(Project.run("convoy.Convoy", FLEET, convoy.classes()))
        .isEqualTo("Velocity[x=1.0, y=10.0]\nVelocity[x=2.0, y=10.0]\n");
    assertThat(Project.run(Patrol.MAIN, FLEET, convoy.classes())).isEqualTo(Patrol.REPORT);
  }

  @Test
  void aNewApplicationIncludesALibrary() throws IOException {
    Project application = Project.of("released-application", "application");

    application.compileModule(Jdk.CURRENT.javac(), LIBRARY).run();

    assertThat(Project.run(LibraryTest.MAIN, LIBRARY, application.classes()))
        .isEqualTo(LibraryTest.HARVEST);
  }
}
