package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** An application runs with a newer jar of a library than it was compiled against. */
class LibraryUpgradeTest {
  private static Project application;

  @BeforeAll
  static void buildAgainstTheFirstVersion() throws IOException {
    application = Project.of("upgrade-arena", "arena");
    application.compile(Jdk.CURRENT.javac(), jar(Project.of("upgrade-stats", "stats"))).run();
  }

  @Test
  void aReorderedComponentIsRefusedUntilTheApplicationIsRebuilt() throws IOException {
    Path newer = jar(Project.of("upgrade-health", "stats", "health-reordered"));
    Arena.assertRefused("Arena", "stats.Health", newer, application.classes());

    Project rebuilt = Project.of("upgrade-rebuilt", "arena");
    rebuilt.compile(Jdk.CURRENT.javac(), newer).run();
    Arena.assertRight(newer, rebuilt.classes());
  }

  @Test
  void aReorderedFlattenedRecordIsRefused() throws IOException {
    Path newer = jar(Project.of("upgrade-range", "stats", "range-reordered"));

    Arena.assertRefused("arena.Damage", "stats.Range", newer, application.classes());
  }

  @Test
  void aSchemaOfTheFirstReleaseRefusesARenamedComponent() throws IOException {
    Project newer = Project.of("upgrade-released");
    newer.write(
        "src/main/java/fleet/Velocity.java",
        "package fleet; @dev.colonnade.Component(name = \"Drift\")"
            + " public record Velocity(float x, float y) {}");
    String classPath = Project.withRuntime(jar(newer), Places.released("0.1.0", "fleet.jar"));

    assertThat(Jdk.CURRENT.java().with("-cp", classPath, Fleet.MAIN).runToFailure())
        .contains("The code generated for Fleet is out of date", "fleet.Velocity");
  }

  private static Path jar(Project library) throws IOException {
    library.compile(Jdk.CURRENT.javac()).run();
    return library.jar();
  }
}
