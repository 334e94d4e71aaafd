// Frozen with release 0.2.0. Never change this file.
package tour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.LogManager;
import java.util.stream.Stream;

/**
 * Uses every feature that 0.2.0 added, and throws if a result is not the one that its manual gives.
 */
public final class Main {
  private Main() {}

  /** Takes the folder that holds this release's frozen files. */
  public static void main(String[] args) throws IOException {
    // Budgets log what they drop, with the time of day.
    LogManager.getLogManager().reset();
    Path scratch = Files.createTempDirectory("tour");
    try {
      Check.topic("walks", Walks::run);
      Check.topic("schedules", Schedules::run);
      Check.topic("random numbers", Dice::run);
      Check.topic("hooks", Hooks::run);
      Check.topic("indexes", Indexes::run);
      Check.topic("prefabs", () -> Prefabs.run(scratch));
      Check.topic("tools", Tools::run);
      Check.topic("grids", Grids::run);
      Check.topic("scenes", () -> Scenes.run(Path.of(args[0], "scenes")));
      Check.topic("inspector", () -> Inspection.run(scratch));
    } finally {
      try (Stream<Path> files = Files.list(scratch)) {
        files.forEach(file -> file.toFile().delete());
      }
      Files.delete(scratch);
    }
  }
}
