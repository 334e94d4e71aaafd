package dev.colonnade.internal.schedule;

import dev.colonnade.Time;

/** What a run's systems and intervals are a function of, fixed when it starts. */
final class Progress {
  Time time;
  double elapsedBefore;
  long seed;

  Progress(Time time, long seed) {
    this.time = time;
    this.seed = seed;
  }
}
