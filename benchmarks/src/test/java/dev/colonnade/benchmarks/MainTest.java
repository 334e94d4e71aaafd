package dev.colonnade.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  private final StringWriter output = new StringWriter();

  @TempDir Path folder;

  @Test
  void aSmokeRunGoesThroughJmhAndKeepsNothing() {
    int status = run("--smoke", "--out", folder.toString(), "--side=system,arrays", "iterate");

    assertThat(status).as(output.toString()).isZero();
    assertThat(output.toString()).contains("garbage", "system against arrays");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theMemoryRowWeighsAtLeastTheFields() {
    assertThat(run("--quick", "memory")).as(output.toString()).isZero();

    String bytes = output.toString().replaceFirst("(?s).*trimmed +([\\d.]+) B.*", "$1");
    assertThat(Double.parseDouble(bytes)).isGreaterThan(24);
  }

  @Test
  void anUnknownRowIsRefusedWithTheKnownOnes() {
    assertThat(run("iter")).isEqualTo(2);
    assertThat(output.toString()).contains("No row matches 'iter'", "iterate");
  }

  @Test
  void anUnknownSideIsRefusedWithTheKnownOnes() {
    assertThat(run("--side", "flecs", "mixed-tick")).isEqualTo(2);
    assertThat(output.toString()).contains("no side 'flecs'", "fleks");
  }

  @Test
  void aMissingSecondJvmIsRefusedBeforeAnythingRuns() {
    assertThat(run("--second-jvm", folder.toString())).isEqualTo(2);
    assertThat(output.toString()).startsWith("There is no JVM at " + folder);
  }

  private int run(String... args) {
    return Main.run(new PrintWriter(output, true), args);
  }
}
