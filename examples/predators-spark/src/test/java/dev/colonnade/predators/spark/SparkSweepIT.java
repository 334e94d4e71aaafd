package dev.colonnade.predators.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.predators.LocalSweep;
import dev.colonnade.predators.spark.LocalCluster.Driver;
import java.io.File;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkSweepIT {
  private static final int RUNS = 8;

  @Test
  void twoExecutorsWriteWhatTheLocalSweepDoesThoughATaskFailsOnce(
      @TempDir Path local, @TempDir Path spark, @TempDir Path executors, @TempDir Path scratch)
      throws Exception {
    PrintWriter silence = new PrintWriter(Writer.nullWriter());
    String[] arguments = arguments(local).toArray(String[]::new);
    assertThat(new LocalSweep().commandLine().setOut(silence).setErr(silence).execute(arguments))
        .isZero();

    List<String> settings =
        List.of(
            "spark.plugins=" + Saboteur.class.getName(),
            Saboteur.FOLDER + "=" + executors,
            // As some clusters have it.
            "spark.serializer=org.apache.spark.serializer.KryoSerializer");
    Driver driver = LocalCluster.submit(scratch, settings, arguments(spark));

    assertThat(driver.status()).as(driver.output()).isZero();
    assertThat(driver.output()).contains("] " + RUNS + " of " + RUNS + " runs");
    assertThat(Files.readString(spark.resolve("sweep.csv")))
        .isEqualTo(Files.readString(local.resolve("sweep.csv")))
        .hasLineCount(1 + RUNS);
    assertThat(spark.resolve("sweep.svg")).hasSameBinaryContentAs(local.resolve("sweep.svg"));

    assertThat(executors.toFile().list()).hasSize(2).doesNotContain(Long.toString(driver.pid()));
    List<String> attempts = new ArrayList<>();
    for (File log : executors.toFile().listFiles()) {
      List<String> lines = Files.readAllLines(log.toPath());
      assertThat(lines).as("tasks of process " + log.getName()).anyMatch(SparkSweepIT::succeeded);
      attempts.addAll(lines);
    }
    assertThat(attempts).hasSize(RUNS + 1).contains("task 0 attempt 1 succeeded");
    assertThat(attempts)
        .filteredOn(attempt -> !succeeded(attempt))
        .singleElement()
        .asString()
        .matches("task 0 attempt 0 failed: .* run 1 .* failed after [1-9]\\d* of 1000 ticks.*");
  }

  private static boolean succeeded(String attempt) {
    return attempt.endsWith(" succeeded");
  }

  private static List<String> arguments(Path folder) {
    return List.of("reach=0.4,0.6", "regrowth=20,30", "--seeds=1:2", "--out=" + folder);
  }
}
