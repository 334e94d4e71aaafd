package dev.colonnade.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.colonnade.benchmarks.result.Fork;
import dev.colonnade.benchmarks.result.ResultStore;
import dev.colonnade.benchmarks.result.RowResult;
import dev.colonnade.benchmarks.result.Samples;
import dev.colonnade.benchmarks.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The figures here are made up, to check the arithmetic. */
class ReportTest {
  private static final Map<String, Double> MIXED_TICK =
      Map.of("schedule", 1e6, "artemis", 5e6, "dominion", 4e6, "ashley", 9e7, "fleks", 6e6);

  @TempDir Path folder;

  @Test
  void aRowIsHeldAgainstItsBestPeerAndCharted() throws IOException {
    put("mixed-tick", 17, 0, MIXED_TICK);

    assertThat(page())
        .contains("| 1.00 ± 0.00 ms | 5.00 ± 0.00 ms | 4.00 ± 0.00 ms | 90.0 ± 0.0 ms |")
        .contains("| 4.00x as fast | ≥ 3x | met | 0 / 0.00 |", "a JVM", "a machine");
    assertThat(ImageIO.read(folder.resolve("images/benchmarks.png").toFile()).getWidth())
        .isPositive();
  }

  @Test
  void aLaterJdkIsHeldToFourFifthsOfASpeedOverThePeers() throws IOException {
    put("mixed-tick", 25, 0, MIXED_TICK);
    put("query-wide", 25, 0, Map.of("query", 1e3, "per-entity", 9e3));

    assertThat(page()).contains("| 4.00x as fast | ≥ 2.4x | met |", "| ≥ 10x | **missed** |");
  }

  @Test
  void theCountOfSidesWithoutGarbageLeavesOutAllThatAreListedAsAllocating() throws IOException {
    put("rare-command", 17, 32_000, Map.of("handle-view", 60e3, "entity", 50e3));

    assertThat(page())
        .contains("no garbage per entity: 0 of 2", "| `rare-command` | `entity` | 32");
  }

  @Test
  void aMissedTargetAndGarbagePerEntityAreBothShown() throws IOException {
    put("iterate-enableable", 17, 32_000, Map.of("enableable", 60e3, "plain", 50e3));

    assertThat(page())
        .contains("| 1.20x the time | ≤ 1.15x | **missed** |", "Targets met: 0 of 1")
        .contains("| `iterate-enableable` | `plain` | 32,000 / 0.32 | **missed** |");
  }

  @Test
  void sidesOfDifferentSizesAreComparedPerEntity() throws IOException {
    put("chain", 17, 0, Map.of("1m", 15e6, "100k", 1e6));

    assertThat(page()).contains("| 1.50x the time | ≤ 3x | met |");
  }

  @Test
  void aRerunReplacesItsRowOnItsJdkAndKeepsTheRest() throws IOException {
    put("mixed-tick", 17, 0, MIXED_TICK);
    put("chain", 17, 0, Map.of("1m", 90e6, "100k", 1e6));
    put("chain", 25, 0, Map.of("1m", 70e6, "100k", 1e6));

    put("chain", 17, 0, Map.of("1m", 20e6, "100k", 1e6));

    assertThat(page())
        .containsSubsequence("## JDK 17", "4.00x as fast", "2.00x the", "## JDK 25", "7.00x the")
        .doesNotContain("9.00x");
  }

  @Test
  void theTextBeforeTheFiguresIsKept() throws IOException {
    Files.writeString(folder.resolve("performance.md"), "# A guide\n\n## Figures\n\nstale\n");
    put("mixed-tick", 17, 0, MIXED_TICK);

    assertThat(page()).startsWith("# A guide\n\n## Figures\n").doesNotContain("stale");
  }

  @Test
  void aComparisonThatLacksAPeerIsLeftOut() throws IOException {
    put("mixed-tick", 17, 0, Map.of("schedule", 1e6, "ashley", 9e7));

    assertThat(page()).doesNotContain("as fast");
  }

  @Test
  void aDamagedResultFileIsNamed() throws IOException {
    Files.writeString(folder.resolve("chain.jdk17.json"), "{\"row\":");

    assertThatIOException().isThrownBy(this::page).withMessageContaining("chain.jdk17.json");
  }

  private void put(String row, int jdk, double garbage, Map<String, Double> scores)
      throws IOException {
    Map<String, Samples> sides = new HashMap<>();
    scores.forEach(
        (side, score) ->
            sides.put(
                side,
                new Samples(List.of(new Fork(List.of(score, score, score), List.of(garbage))))));
    new ResultStore(folder).put(new RowResult(row, jdk, "a JVM", "a machine", "a date", sides));
  }

  private String page() throws IOException {
    return Files.readString(Report.write(Suite.rows(), new ResultStore(folder).all(), folder));
  }
}
