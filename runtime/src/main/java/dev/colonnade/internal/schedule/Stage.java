package dev.colonnade.internal.schedule;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sequential system, or adjacent parallel systems of which no two conflict. It takes no account
 * of groups or intervals: those of its systems that are due overlap.
 */
final class Stage {
  final int number;
  private final String obstacle;
  private final List<BoundSystem> systems = new ArrayList<>();

  /** Starts a stage. The obstacle is why it could not join the one before, if there is one. */
  Stage(int number, String obstacle) {
    this.number = number;
    this.obstacle = obstacle;
  }

  /** {@return why a system cannot join this stage, or null if it can} */
  @Nullable String obstacleTo(BoundSystem system) {
    for (BoundSystem member : systems) {
      String conflict = system.conflictWith(member);
      if (conflict != null) {
        return conflict;
      }
    }
    return null;
  }

  void add(BoundSystem system) {
    systems.add(system);
  }

  @Override
  public String toString() {
    return "stage "
        + number
        + (systems.size() > 1 ? ", whose systems overlap" : "")
        + (obstacle.isEmpty() ? "" : " (waits because " + obstacle + ")");
  }
}
