package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Command;
import dev.colonnade.consumers.harness.Ecj;
import dev.colonnade.consumers.harness.Installation;
import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompilersTest {
  private static Project reference;

  @BeforeAll
  static void compileWithJavac() throws IOException {
    reference = Project.of("javac", "fleet", "new-shapes");
    assertThat(reference.compile(Jdk.CURRENT.javac()).run()).isEmpty();
  }

  @Test
  void plainJavacBuildsAProgramThatNeedsOnlyTheRuntime() throws IOException {
    assertThat(Project.run(Fleet.MAIN, reference.classes())).isEqualTo(Fleet.REPORT);
  }

  @Test
  void eclipsesCompilerGeneratesTheSameSourcesWithoutAWarning() throws IOException {
    Project project = Project.of("ecj", "fleet", "new-shapes");

    assertThat(project.compile(Ecj.compiler()).run()).isEmpty();

    assertThat(Project.run(Fleet.MAIN, project.classes())).isEqualTo(Fleet.REPORT);
    assertThat(Project.run(Patrol.MAIN, project.classes())).isEqualTo(Patrol.REPORT);
    assertThat(project.generatedWithoutFieldStores())
        .containsExactlyEntriesOf(reference.generatedWithoutFieldStores());
  }

  @Test
  void jdk25InATurkishLocaleGeneratesTheSameSources() throws IOException {
    Project project = Project.of("javac-25", "fleet", "new-shapes");

    project.compile(Jdk.version25().javac().with("--release", 25, "-J-Duser.language=tr")).run();

    assertThat(project.generatedSources()).containsExactlyEntriesOf(reference.generatedSources());
    assertThat(
            Jdk.version25()
                .java()
                .with("-cp", Project.withRuntime(project.classes()), Fleet.MAIN)
                .run())
        .isEqualTo(Fleet.REPORT);
  }

  @Test
  void bothJdksReachTheSameChecksumAndWriteTheSameSave() throws IOException {
    String printed = saves(Jdk.CURRENT, "save", "current.save");

    assertThat(printed).startsWith(Fleet.REPORT + "checksum ");
    assertThat(saves(Jdk.version25(), "save", "25.save")).isEqualTo(printed);
    assertThat(saves(Jdk.version25(), "load", "current.save")).isEqualTo(printed);
    assertThat(reference.file("25.save")).hasSameBinaryContentAs(reference.file("current.save"));
  }

  @Test
  void bothJdksDrawTheSameRandomNumbers() throws IOException {
    String classPath = Project.withRuntime(reference.classes());

    for (Jdk jdk : List.of(Jdk.CURRENT, Jdk.version25())) {
      assertThat(jdk.java().with("-cp", classPath, Patrol.MAIN).run()).isEqualTo(Patrol.REPORT);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void lombokWorksBeforeOrAfterUsOnTheProcessorPath(boolean lombokFirst) throws IOException {
    Project project = Project.of("lombok", "fleet", "lombok");
    Path lombok = Places.tool("lombok.jar");
    Path ours = Installation.processor();

    Jdk.CURRENT
        .tool("javac")
        .with(
            "-processorpath", lombokFirst ? Command.path(lombok, ours) : Command.path(ours, lombok))
        .with("-cp", Project.withRuntime(lombok), project.output(), project.sources())
        .run();

    assertThat(Project.run("fleet.Docks", project.classes()))
        .isEqualTo("Cargo[crates=5, port=Tyre]\n");
  }

  private static String saves(Jdk jdk, String action, String file) throws IOException {
    return Fleet.saves(jdk, reference.classes(), action, reference.file(file));
  }
}
