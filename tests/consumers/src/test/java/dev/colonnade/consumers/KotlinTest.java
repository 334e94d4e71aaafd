package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Command;
import dev.colonnade.consumers.harness.Installation;
import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Manual;
import dev.colonnade.consumers.harness.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class KotlinTest {
  private static final String PAGE = "docs/build-setup.md";
  private static final String BUILD_CLASS_PATH =
      "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath";
  private static final Pattern EXPECTED_ERROR = Pattern.compile("// ([a-z-]+): (.*)");

  @Test
  void theManualsSnippetBuildsAGameOnRecordsFromAnotherModule() throws IOException {
    Project root = Project.of("kotlin");
    Project parts = new Project(root.file("parts"));
    Project game = new Project(root.file("game"));
    root.write(
        "pom.xml",
        pom(
            "root",
            "<packaging>pom</packaging><modules><module>parts</module><module>game</module></modules>"));
    parts.add("kotlin-parts");
    parts.write("pom.xml", kotlinPom("parts", ""));
    game.add("kotlin-game");
    game.write("src/main/kotlin/Hello.kt", Manual.snippet(PAGE, "kotlin"));
    game.write(
        "pom.xml",
        kotlinPom(
            "game",
            dependency("example", "parts", "1")
                + dependency(
                    "dev.colonnade",
                    "colonnade-spatial",
                    System.getProperty("colonnade.version"))));

    compile(root).with(BUILD_CLASS_PATH, "-Dmdep.outputFile=target/class-path").run();

    assertThat(run(game, "HelloKt")).isEqualTo("Position(x=6.0, y=8.0)\n");
    assertThat(run(game, "game.MainKt").lines())
        .containsExactly(
            "values", "tags", "hooks", "systems", "neighbours", "workers", "prefabs", "saves");
  }

  @Test
  void theManualsGradleScriptBuildsItsProgram() throws IOException {
    Project project = Project.of("kotlin-gradle");
    project.write("settings.gradle", "pluginManagement { repositories { mavenCentral() } }");
    project.write(
        "build.gradle",
        Manual.snippet(PAGE, "## Kotlin", "groovy")
            + "apply plugin: 'application'\napplication { mainClass = 'HelloKt' }\n");
    project.write("src/main/kotlin/Hello.kt", Manual.snippet(PAGE, "kotlin"));

    String output =
        Installation.get()
            .gradle(project.folder(), project.file("home"))
            .with("--no-daemon", "-Pkotlin.compiler.execution.strategy=in-process", "run")
            .run();

    assertThat(output).contains("Position(x=6.0, y=8.0)");
  }

  /** A line that must be refused ends in a comment with the tag, and a part of the message. */
  @Test
  void eachFormThatCannotWorkGetsItsErrorOnItsOwnLine() throws IOException {
    Project project = Project.of("kotlin-refused", "kotlin-refused");
    project.write("pom.xml", kotlinPom("refused", ""));
    List<String> source = Files.readAllLines(project.file("src/main/kotlin/refused/Refused.kt"));

    List<String> errors =
        compile(project)
            .runToFailure()
            .lines()
            .filter(line -> line.contains("[colonnade:"))
            .map(line -> line.replaceFirst(".*Refused.kt:", ""))
            .distinct()
            .toList();

    assertThat(errors).hasSize((int) source.stream().filter(EXPECTED_ERROR.asPredicate()).count());
    for (int i = 0; i < source.size(); i++) {
      Matcher expected = EXPECTED_ERROR.matcher(source.get(i));
      if (expected.find()) {
        String start = (i + 1) + ": error: [colonnade:" + expected.group(1) + "]";
        assertThat(errors)
            .as(source.get(i))
            .anyMatch(error -> error.startsWith(start) && error.contains(expected.group(2)));
      }
    }
  }

  // Kotlin's daemon would outlive the test.
  private static Command compile(Project project) throws IOException {
    return Installation.get()
        .maven(project.folder())
        .with("compile", "-Dkotlin.compiler.daemon=false");
  }

  private static String run(Project project, String mainClass) throws IOException {
    String libraries = Files.readString(project.file("target/class-path"));
    String classPath = project.file("target/classes") + File.pathSeparator + libraries;
    return Jdk.CURRENT.java().with("-cp", classPath, mainClass).run();
  }

  private static String kotlinPom(String name, String dependencies) throws IOException {
    return pom(
        name,
        Manual.snippet(PAGE, "## Kotlin", "xml")
            .replace("</dependencies>", dependencies + "</dependencies>"));
  }

  private static String pom(String name, String body) {
    return "<project><modelVersion>4.0.0</modelVersion>"
        + coordinates("example", name, "1")
        + body
        + "</project>";
  }

  private static String dependency(String group, String name, String version) {
    return "<dependency>" + coordinates(group, name, version) + "</dependency>";
  }

  private static String coordinates(String group, String name, String version) {
    return "<groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>"
        .formatted(group, name, version);
  }
}
