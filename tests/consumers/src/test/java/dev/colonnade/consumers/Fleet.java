package dev.colonnade.consumers;

import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Path;

/** What the sample named "fleet" must print, however it was built. */
final class Fleet {
  static final String MAIN = "fleet.Main";
  static final String SAVES = "fleet.Saves";

  // Ninety ships and ten wrecks. Hulls of 1 to 90 points are left, and the stunned one has 89.
  static final String REPORT =
      """
      100 entities, 89 moving
      Argo of 2001-02-03 at 104.0, 10.0
      blue: true, livery: 2
      guarded within 7.5
      4006 hull points
      weakest at 15.0
      Position has atX atY
      """;

  /** The report once the sample "third-dimension" has added a field to a flattened record. */
  static final String EDITED_REPORT = REPORT.replace("atX atY", "atX atY atZ");

  private Fleet() {}

  /** Has a build of the sample "save" or "load" a file, and returns what it prints. */
  static String saves(Jdk jdk, Path build, String action, Path file) throws IOException {
    return jdk.java().with("-cp", Project.withRuntime(build), SAVES, action, file).run();
  }
}
