package dev.colonnade.predators.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
  @Test
  void aLogGetsALineForEachTenth() {
    String log = shown(false, 1000, IntStream.range(0, 1000).toArray());
    assertThat(log.lines()).hasSize(11).last().asString().contains("#] 1000 of 1000 runs");
  }

  @Test
  void aTerminalRewritesOneLineAndCountsARepeatedRunOnce() {
    String screen = shown(true, 3, 2, 2, 0);
    assertThat(screen).containsOnlyOnce("\n").containsOnlyOnce("1 of 3").doesNotContain("3 of 3");
    assertThat(screen.strip().split("\r")).hasSize(3);
  }

  private static String shown(boolean terminal, int total, int... finished) {
    StringWriter text = new StringWriter();
    try (Progress progress = new Progress(new PrintWriter(text), terminal, total)) {
      IntStream.of(finished).forEach(progress::finished);
    }
    return text.toString();
  }
}
