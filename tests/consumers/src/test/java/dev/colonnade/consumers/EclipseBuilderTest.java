package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Eclipse;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Eclipse runs processors only on the files that it compiles again, which can leave stale code. */
class EclipseBuilderTest {
  @Test
  void whatAnEditLeavesStaleIsRefusedUntilTheProjectIsCleaned() throws IOException {
    Eclipse eclipse = Eclipse.withEmptyWorkspace();
    Project reordered = eclipse.project("reordered", "stats", "arena");
    Project flattened = eclipse.project("flattened", "stats", "arena");
    Project bundled = eclipse.project("bundled", "stats", "arena");
    assertThat(eclipse.build()).isEmpty();
    Arena.assertRight(reordered.classes());

    reordered.add("health-reordered");
    flattened.add("range-reordered");
    bundled.add("mana-extended");
    assertThat(eclipse.build()).allMatch(error -> error.contains("/bundled/generated/"));
    Arena.assertRefused("Arena", "stats.Health", reordered.classes());
    Arena.assertRefused("arena.Damage", "stats.Range", flattened.classes());
    Arena.assertRefused("Arena", "stats.Mana", bundled.classes());

    assertThat(eclipse.cleanAndBuild()).isEmpty();
    Arena.assertRight(reordered.classes());
    Arena.assertRight(flattened.classes());
    Arena.assertRight(bundled.classes());
  }
}
