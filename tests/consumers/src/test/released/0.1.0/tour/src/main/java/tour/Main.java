// Frozen with release 0.1.0. Never change this file.
package tour;

import java.io.IOException;
import java.util.logging.LogManager;

/** Uses every feature of 0.1.0, and throws if a result is not the one that its manual gives. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    // Budgets log what they drop, with the time of day.
    LogManager.getLogManager().reset();
    Check.topic("values", Values::run);
    Check.topic("changes", Structure::run);
    Check.topic("hooks", Hooks::run);
    Check.topic("queries", Queries::run);
    Check.topic("relations", Edges::run);
    Check.topic("systems", Schedules::run);
    Check.topic("saves", Saves::run);
    Check.topic("old saves", OldSaves::run);
  }
}
