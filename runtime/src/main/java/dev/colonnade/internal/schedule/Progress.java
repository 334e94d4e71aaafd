package dev.colonnade.internal.schedule;

import dev.colonnade.Time;

/** Where a schedule's run stands, kept once so that starting a system costs little. */
final class Progress {
  /** What the systems are given. */
  Time time;

  /** The {@code nanoTime} at which the last work ended, and so the next system starts. */
  long mark;

  Progress(Time time) {
    this.time = time;
  }

  /** Keeps the work since the last system out of the next one's time. */
  void markNow() {
    mark = System.nanoTime();
  }
}
