package dev.colonnade.spatial.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/** Guards the shape that lets HotSpot remove results, their iterators and neighbours. */
@EnabledOnJre(
    value = {JRE.JAVA_17, JRE.JAVA_25},
    disabledReason = "inlining differs between releases")
class GarbageTest {
  /** Room to start a walk of the pairs, and far less than one object for each point. */
  private static final long FIXED_BYTES = 1024;

  @Test
  void compiledFillsAndSearchesAllocateNothing(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path output = folder.resolve("output");
    // Waiting for each compilation makes their order the same however busy the machine is.
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xbatch",
                "-XX:CompileCommand=exclude,*WarmSearches::useEverything",
                "-cp",
                System.getProperty("java.class.path"),
                WarmSearches.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(jvm.waitFor(5, TimeUnit.MINUTES)).isTrue();
    } finally {
      jvm.destroyForcibly();
    }

    List<String> lines = Files.readAllLines(output);
    assertThat(jvm.exitValue()).as("%s", lines).isZero();
    assertThat(lines)
        .filteredOn(line -> line.matches("\\w+=\\d+"))
        .hasSize(6)
        .allMatch(line -> Long.parseLong(line.replaceFirst(".*=", "")) < FIXED_BYTES);
  }
}
