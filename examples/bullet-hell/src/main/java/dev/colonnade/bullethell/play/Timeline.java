package dev.colonnade.bullethell.play;

import dev.colonnade.Checkpoint;
import dev.colonnade.bullethell.data.Controls;
import dev.colonnade.bullethell.rules.Simulation;
import java.util.Arrays;

/**
 * Remembers the last ten seconds. It keeps a checkpoint of every tenth tick and the controls of
 * all, and reaches the ticks in between by playing them again.
 */
final class Timeline {
  private static final int TICKS_PER_KEYFRAME = 10;
  private static final int KEYFRAMES = 61;

  /** How far back a full timeline is sure to reach, in ticks. */
  static final int LENGTH = (KEYFRAMES - 1) * TICKS_PER_KEYFRAME;

  private final Simulation simulation;
  private final Checkpoint[] keyframes = new Checkpoint[KEYFRAMES];
  private final Controls[] inputs = new Controls[KEYFRAMES * TICKS_PER_KEYFRAME];
  private int oldest;
  private int now;

  Timeline(Simulation simulation) {
    this.simulation = simulation;
    Arrays.setAll(keyframes, i -> simulation.world().checkpoint());
  }

  void advance(Controls controls) {
    if (now % TICKS_PER_KEYFRAME == 0) {
      simulation.world().checkpointInto(keyframeOf(now));
      oldest = Math.max(oldest, now - LENGTH);
    }
    inputs[now++ % inputs.length] = controls;
    simulation.tick(controls);
  }

  /** Goes back so many ticks, or as far as it can. */
  void rewind(int ticks) {
    int goal = Math.max(oldest, now - ticks);
    if (goal < now) {
      simulation.world().restore(keyframeOf(goal));
      for (now = goal - goal % TICKS_PER_KEYFRAME; now < goal; now++) {
        simulation.tick(inputs[now % inputs.length]);
      }
    }
  }

  /** Makes the present the oldest moment, for when the world was replaced. */
  void forget() {
    oldest = 0;
    now = 0;
  }

  int ticksKept() {
    return now - oldest;
  }

  private Checkpoint keyframeOf(int tick) {
    return keyframes[tick / TICKS_PER_KEYFRAME % KEYFRAMES];
  }
}
