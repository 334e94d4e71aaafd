package dev.colonnade.consumers;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Command;
import dev.colonnade.consumers.harness.Installation;
import dev.colonnade.consumers.harness.Manual;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.Map;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds with TeaVM. The tour checks its own results, and prints the worlds that it ends with. */
@ParameterizedClass
@ValueSource(strings = {"0.13.1", "0.16.0"})
class WebTest {
  private static Project project;
  private static Map<String, Outcome> jvm;

  @Parameter String teaVm;

  private record Outcome(long checksum, String save) {
    @Override
    public String toString() {
      CRC32 crc = new CRC32();
      crc.update(Base64.getDecoder().decode(save));
      return "checksum " + checksum + ", and a save with CRC " + crc.getValue();
    }
  }

  @BeforeParameterizedClassInvocation
  static void buildAndRunOnTheJvm(String teaVm) throws IOException {
    project = build(Project.of("web-tour-" + teaVm, "web", "web-tour"), teaVm);
    jvm = outcomes(Project.run("web.Main", Installation.spatial(), project.file("target/classes")));
    assertThat(jvm).containsOnlyKeys("exact", "float");
    project.write("saves.txt", jvm.get("float").save());
  }

  @Test
  void theManualShowsThisBuildsPlugin() throws IOException {
    assertThat(Files.readString(project.file("pom.xml")))
        .containsIgnoringWhitespaces(Manual.snippet("docs/build-setup.md", "## The web", "xml"));
  }

  /** TeaVM inlines more in a small program, and so meets other code. */
  @Test
  void theSmallestProgramRunsOnBothTargets() throws IOException {
    Project small = build(Project.of("web-" + teaVm, "web"), teaVm);

    assertThat(node(small).with("wasm").run()).contains("7 points");
    assertThat(node(small).with("js").run()).contains("7 points");
  }

  @Test
  void wasmRunsInLockstepWithTheJvmAndLoadsItsSave() throws IOException {
    Map<String, Outcome> wasm = runInNode("wasm");

    assertThat(wasm.get("exact")).isEqualTo(jvm.get("exact"));
    assertThat(wasm.get("float")).isEqualTo(jvm.get("float"));
    assertThat(wasm.get("loaded")).isEqualTo(jvm.get("float"));
  }

  @Test
  void javaScriptDiffersFromTheJvmOnlyByFloatArithmeticAndLoadsItsSave() throws IOException {
    Map<String, Outcome> javaScript = runInNode("js");

    assertThat(javaScript.get("exact")).isEqualTo(jvm.get("exact"));
    assertThat(javaScript.get("float")).isNotNull().isNotEqualTo(jvm.get("float"));
    assertThat(javaScript.get("loaded")).isEqualTo(jvm.get("float"));
  }

  private static Map<String, Outcome> runInNode(String target) throws IOException {
    return outcomes(node(project).with(target, "saves.txt").run());
  }

  private static Command node(Project built) {
    Command node = new Command(Places.home("NODE26_HOME").resolve("bin/node"));
    return node.in(built.folder()).with("run.cjs");
  }

  private static Project build(Project sources, String teaVm) throws IOException {
    Installation.get()
        .maven(sources.folder())
        .with("-Dcolonnade.version=" + System.getProperty("colonnade.version"))
        .with("-Dteavm.version=" + teaVm, "process-classes")
        .run();
    return sources;
  }

  private static Map<String, Outcome> outcomes(String output) {
    return output
        .lines()
        .filter(line -> line.startsWith("world "))
        .map(line -> line.split(" "))
        .collect(
            toMap(words -> words[1], words -> new Outcome(Long.parseLong(words[2]), words[3])));
  }
}
