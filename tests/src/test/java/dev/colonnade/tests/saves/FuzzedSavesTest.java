package dev.colonnade.tests.saves;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.Jazzer;
import dev.colonnade.tests.fixture.ChildJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs Jazzer on {@link SaveFuzzer} in another JVM, which keeps its output out of the build's. */
@Tag("fuzz")
class FuzzedSavesTest {
  private static final int RUNS = Integer.getInteger("fuzz.runs", 20_000);
  private static final int SEED = Integer.getInteger("fuzz.seed", 1);
  private static final Pattern COVERAGE = Pattern.compile("(?:INITED|DONE) +cov: (\\d+)");

  @Test
  void fuzzedSavesLoadASoundWorldOrAreRefusedInASmallHeap(@TempDir Path corpus) throws Exception {
    List<String> command =
        ChildJvm.command(
            // Jazzer's own scan of the JDK's classes takes most of this, before the first input.
            "-Xmx128m",
            "-XX:ActiveProcessorCount=1",
            Jazzer.class.getName(),
            "--target_class=" + SaveFuzzer.class.getName(),
            "--instrument=dev.colonnade.internal.persist.**",
            "-runs=" + RUNS,
            "-seed=" + SEED,
            "-timeout=60",
            // On Linux a child inherits its parent's peak, which this limit would count.
            "-rss_limit_mb=0",
            // Rereading the corpus goes by the clock, and would make two runs differ.
            "-reload=0",
            corpus.toString());
    Path results = Files.createDirectories(Path.of("target", "fuzz"));

    String log = ChildJvm.run(command, results, Duration.ofMinutes(5).plusMillis(10L * RUNS));

    // Jazzer reports success even if it could instrument nothing.
    List<Integer> edges =
        COVERAGE.matcher(log).results().map(found -> Integer.valueOf(found.group(1))).toList();
    assertThat(edges).as(log).hasSize(2);
    assertThat(edges.get(1)).as("the edges reached, beside the seeds'").isGreaterThan(edges.get(0));
  }
}
