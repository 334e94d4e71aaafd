package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Eclipse;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Eclipse runs processors only on the files that it compiles again. */
class EclipseBuilderTest {
  @Test
  void aSchemaFollowsItsRecordsAndAStaleLayoutIsRefusedUntilAClean() throws IOException {
    Eclipse eclipse = Eclipse.withEmptyWorkspace();
    Project reordered = eclipse.project("reordered", "stats", "arena");
    Project bundled = eclipse.project("bundled", "stats", "arena");
    Project keyed = eclipse.project("keyed", "stats", "arena");
    assertThat(eclipse.build()).isEmpty();

    reordered.add("health-reordered");
    bundled.add("mana-extended");
    keyed.add("health-keyed");
    assertThat(eclipse.build()).isEmpty();
    Arena.assertRight(reordered.classes());
    Arena.assertRight(bundled.classes());
    Arena.assertRight(keyed.classes());

    // A plain record has no generated code through which Eclipse could see the change.
    reordered.add("range-reordered");
    assertThat(eclipse.build()).isEmpty();
    Arena.assertRefused("arena.Damage", "stats.Range", reordered.classes());

    assertThat(eclipse.cleanAndBuild()).isEmpty();
    Arena.assertRight(reordered.classes());
  }
}
