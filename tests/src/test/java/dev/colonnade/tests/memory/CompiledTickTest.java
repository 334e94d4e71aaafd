package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.tests.fixture.ChildJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Guards the shape of the generated changes, which lets HotSpot remove the records and handles that
 * a game passes to them. The game has a JVM of its own, so that no other test shapes its profiles.
 */
@EnabledOnJre(
    value = {JRE.JAVA_17, JRE.JAVA_25},
    disabledReason = "inlining differs between releases")
class CompiledTickTest {
  /** Room to start a walk, and far less than one object for each change. */
  private static final long FIXED_BYTES = 1024;

  private static Map<String, Long> bytesByPart;

  @BeforeAll
  static void runTheGame(@TempDir Path folder) throws IOException, InterruptedException {
    bytesByPart = run(folder, 4);
  }

  private static Map<String, Long> run(Path folder, int highestTier)
      throws IOException, InterruptedException {
    // Waiting for each compilation makes their order the same however busy the machine is.
    List<String> command =
        ChildJvm.command(
            "-Xbatch",
            "-XX:TieredStopAtLevel=" + highestTier,
            "-Xmx128m",
            WarmTick.class.getName());
    return ChildJvm.run(command, folder, Duration.ofMinutes(10))
        .lines()
        .filter(line -> line.matches("\\w+=\\d+"))
        .map(line -> line.split("=", 2))
        .collect(Collectors.toMap(pair -> pair[0], pair -> Long.valueOf(pair[1])));
  }

  @ParameterizedTest
  @ValueSource(strings = {"move", "fall", "expire", "fire", "recover", "stun", "sink", "blink"})
  void systemAllocatesNothingForItsRowsOrCommands(String system) {
    assertThat(bytesByPart.get(system)).as(system).isLessThan(FIXED_BYTES);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "regroup",
        "drift",
        "charge",
        "halt",
        "dropCasings",
        "scatter",
        "volley",
        "freeze",
        "thaw"
      })
  void loopAllocatesNothingForItsChanges(String loop) {
    assertThat(bytesByPart.get(loop)).as(loop).isLessThan(FIXED_BYTES);
  }

  @Test
  @EnabledOnJre(value = JRE.JAVA_17, disabledReason = "Java 25 inlines no call that is so rare")
  void systemThatRarelyRecordsAllocatesNoHandles() {
    assertThat(bytesByPart.get("reveal")).isLessThan(FIXED_BYTES);
    assertThat(bytesByPart.get("rally")).as("with the handle in a field").isLessThan(FIXED_BYTES);
  }

  /** On Java 25 each of its few commands may cost a handle, but no other row does. */
  @Test
  void systemThatRarelyRecordsThroughAHandleViewAllocatesNothingForItsRows() {
    assertThat(bytesByPart.get("conceal")).isLessThan(FIXED_BYTES);
  }

  @Test
  void viewsAllocateNothingForTheirRowsWithoutEscapeAnalysis(@TempDir Path folder)
      throws IOException, InterruptedException {
    Map<String, Long> bytes = run(folder, 1);

    assertThat(List.of("move", "conceal", "sink", "drift"))
        .allSatisfy(part -> assertThat(bytes.get(part)).as(part).isLessThan(FIXED_BYTES));
  }
}
