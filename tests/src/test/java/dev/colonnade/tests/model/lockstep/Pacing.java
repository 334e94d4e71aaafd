package dev.colonnade.tests.model.lockstep;

import java.util.Set;

/**
 * What decides which parts of a schedule run.
 *
 * @param withIntervals whether a tick uses the schedule whose parts have intervals
 * @param closed the parts whose conditions are false
 * @param eighths the delta, in eighths of a second, which floats hold exactly
 */
public record Pacing(boolean withIntervals, Set<Part> closed, int eighths) {
  /** Everything runs. */
  public static final Pacing PLAIN = new Pacing(false, Set.of(), 2);

  float delta() {
    return eighths / 8f;
  }
}
