package dev.colonnade.internal.schedule.time;

import dev.colonnade.Time;

/** What a run's systems and intervals are a function of, fixed when it starts. */
public final class Progress {
  public Time time;
  public double elapsedBefore;
  public long seed;

  public Progress(Time time, long seed) {
    this.time = time;
    this.seed = seed;
  }
}
