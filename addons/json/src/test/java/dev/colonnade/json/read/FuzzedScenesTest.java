package dev.colonnade.json.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.Jazzer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs Jazzer on {@link SceneFuzzer}, with the same settings as for saves. */
@Tag("fuzz")
class FuzzedScenesTest {
  @Test
  void fuzzedScenesSpawnOrAreRefusedInASmallHeap(@TempDir Path corpus) throws Exception {
    int runs = Integer.getInteger("fuzz.runs", 20_000);

    String log =
        Jvm.run(
            Files.createDirectories(Path.of("target", "fuzz")),
            300 + runs / 100,
            "-Xmx128m",
            "-XX:ActiveProcessorCount=1",
            Jazzer.class.getName(),
            "--target_class=" + SceneFuzzer.class.getName(),
            "--instrument=dev.colonnade.json.internal.**",
            "-runs=" + runs,
            "-seed=" + Integer.getInteger("fuzz.seed", 1),
            "-timeout=60",
            "-rss_limit_mb=0",
            "-reload=0",
            corpus.toString());

    // Jazzer reports success even if it could instrument nothing.
    assertThat(coverage("DONE", log)).isGreaterThan(coverage("INITED", log));
  }

  private static int coverage(String stage, String log) {
    return Pattern.compile(stage + " +cov: (\\d+)")
        .matcher(log)
        .results()
        .mapToInt(found -> Integer.parseInt(found.group(1)))
        .findFirst()
        .orElseThrow(() -> new AssertionError(log));
  }
}
