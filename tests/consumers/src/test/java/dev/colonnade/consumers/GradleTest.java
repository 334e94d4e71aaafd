package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Command;
import dev.colonnade.consumers.harness.Installation;
import dev.colonnade.consumers.harness.Manual;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class GradleTest {
  private static final String CLASSES = "build/classes/java/main";
  private static final String WHOLE_CLASSES =
      "compileJava.inputs.files(sourceSets.main.compileClasspath).withNormalizer(ClasspathNormalizer)";

  private static Project gradleHome;

  private Project project;

  @BeforeAll
  static void createHome() throws IOException {
    gradleHome = Project.of("gradle-home");
  }

  @Test
  void anEditRecompilesOnlyWhatDependsOnIt() throws IOException {
    project = Project.of("gradle", "fleet");
    project.write("settings.gradle", "");
    project.write("build.gradle", Manual.snippet("docs/build-setup.md", "groovy"));
    gradle().with("classes").run();
    assertThat(Project.run(Fleet.MAIN, project.file(CLASSES))).isEqualTo(Fleet.REPORT);

    project.add("third-dimension");
    assertThat(rebuild())
        .contains(
            "Vec2", "PositionColumns", "PositionRef", "FleetWorld", "MoverQuery", "VoyageSystems")
        .doesNotContain("Wind", "WindColumns", "Velocity", "VelocityColumns");
    assertThat(Project.run(Fleet.MAIN, project.file(CLASSES))).isEqualTo(Fleet.EDITED_REPORT);

    // Only the system's loop is generated again, now from the class files of all that it uses.
    Path voyage = project.file("src/main/java/fleet/Voyage.java");
    Files.writeString(
        voyage, Files.readString(voyage).replace("movers.count()", "-movers.count()"));
    assertThat(rebuild()).contains("VoyageSystems").doesNotContain("FleetWorld", "PositionColumns");
    assertThat(Project.run(Fleet.MAIN, project.file(CLASSES)))
        .isEqualTo(Fleet.EDITED_REPORT.replace("89 moving", "-89 moving"));

    Files.delete(project.file("src/main/java/weather/Wind.java"));
    assertThat(rebuild()).isEmpty();
    assertThat(writeTimes()).doesNotContainKey("WindColumns");
  }

  @Test
  void fieldsReorderedInAnotherProjectAreRightOrRefused() throws IOException {
    project = Project.of("gradle-projects");
    Project stats = new Project(project.file("stats"));
    Project arena = new Project(project.file("arena"));
    String script = Manual.snippet("docs/build-setup.md", "groovy");
    String arenaScript = script + "dependencies { implementation project(':stats') }\n";
    project.write("settings.gradle", "include 'stats', 'arena'");
    stats.add("stats");
    stats.write("build.gradle", script + "apply plugin: 'java-library'");
    arena.add("arena");
    arena.write("build.gradle", arenaScript);
    Path[] classes = {stats.file(CLASSES), arena.file(CLASSES)};
    gradle().with("classes").run();

    stats.add("health-reordered");
    gradle().with("classes").run();
    Arena.assertRight(classes);

    stats.add("health-keyed");
    gradle().with("classes").run();
    Arena.assertRight(classes);

    // A plain record has no generated code through which Gradle could see the change.
    stats.add("range-reordered");
    gradle().with("classes").run();
    Arena.assertRefused("arena.Damage", "stats.Range", classes);

    assertThat(Files.readString(Places.ROOT.resolve("docs/build-setup.md")))
        .contains(WHOLE_CLASSES);
    arena.write("build.gradle", arenaScript + WHOLE_CLASSES);
    gradle().with("classes").run();
    stats.add("stats");
    gradle().with("classes").run();
    Arena.assertRight(classes);
  }

  /** The daemon is this class's own, because it has a Gradle home to itself. */
  @AfterAll
  static void stopDaemon() throws IOException {
    gradle(gradleHome).with("--stop").run();
  }

  /** Builds again, and returns the names of the classes that were written. */
  private Set<String> rebuild() throws IOException {
    Map<String, FileTime> before = writeTimes();
    assertThat(gradle().with("classes", "--info").run()).doesNotContain("Full recompilation");
    Map<String, FileTime> after = writeTimes();
    after.entrySet().removeAll(before.entrySet());
    return after.keySet();
  }

  private Map<String, FileTime> writeTimes() throws IOException {
    Map<String, FileTime> times = new TreeMap<>();
    for (Path file : project.files(CLASSES)) {
      times.put(
          file.getFileName().toString().replace(".class", ""), Files.getLastModifiedTime(file));
    }
    return times;
  }

  private Command gradle() throws IOException {
    return gradle(project);
  }

  private static Command gradle(Project project) throws IOException {
    return Installation.get().gradle(project.folder(), gradleHome.folder()).with("--offline");
  }
}
