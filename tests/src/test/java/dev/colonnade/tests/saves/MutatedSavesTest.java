package dev.colonnade.tests.saves;

import dev.colonnade.tests.fixture.ChildJvm;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("exhaustive")
class MutatedSavesTest {
  @Test
  void mutationsWithARepairedCrcLoadAConsistentWorldOrAreRefusedInASmallHeap(@TempDir Path folder)
      throws Exception {
    ChildJvm.run(
        ChildJvm.command("-Xmx24m", Mutations.class.getName(), "20000"),
        folder,
        Duration.ofMinutes(5));
  }
}
