package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Path;

/** The sample "arena", which uses the records of "stats" while those change. */
final class Arena {
  private static final String MAIN = "arena.Duel";

  private Arena() {}

  static void assertRight(Path... classPath) throws IOException {
    assertThat(Project.run(MAIN, classPath)).isEqualTo("health 10 of 100, damage 2 to 5, mana 7\n");
  }

  static void assertRefused(String stale, String changed, Path... classPath) throws IOException {
    assertThat(Jdk.CURRENT.java().with("-cp", Project.withRuntime(classPath), MAIN).runToFailure())
        .contains(
            "LinkageError: The code generated for " + stale + " is out of date",
            changed,
            "rebuild the module or jar that contains " + stale);
  }
}
