package dev.colonnade.internal.schedule;

import java.util.Arrays;

/**
 * Gives each moment of a run to one entry. An entry's time lasts until the next one starts, so it
 * costs one reading of the clock, and the entries add up to the run.
 */
final class Stopwatch {
  static final int NONE = -1;

  private static final int NANOS = 0;
  private static final int ROWS = 1;
  private static final int FIGURES = 2;

  // Two halves take turns, so that a system can read the last run's figures during this one.
  private long[] figures = new long[0];
  private int halfSize;
  private int thisRun;
  private int current = NONE;
  private long mark;

  int newEntry() {
    halfSize += FIGURES;
    if (figures.length < 2 * halfSize) {
      figures = new long[4 * halfSize];
    }
    return halfSize - FIGURES;
  }

  void beginRun() {
    Arrays.fill(figures, thisRun, thisRun + halfSize, 0);
  }

  void endRun() {
    stop();
    thisRun = halfSize - thisRun;
  }

  /** Gives the time from now on to an entry. */
  void start(int entry) {
    if (entry != current) {
      lap(entry);
    }
  }

  /** Is {@link #start}, but always reads the clock, and returns the time that it gave away. */
  long lap(int entry) {
    long now = System.nanoTime();
    long nanos = current == NONE ? 0 : now - mark;
    if (current != NONE) {
      addNanos(current, nanos);
    }
    current = entry;
    mark = now;
    return nanos;
  }

  void stop() {
    start(NONE);
  }

  void addNanos(int entry, long nanos) {
    figures[thisRun + entry + NANOS] += nanos;
  }

  void addRows(int entry, long rows) {
    figures[thisRun + entry + ROWS] += rows;
  }

  long nanosSoFar(int entry) {
    return figures[thisRun + entry + NANOS];
  }

  long lastNanos(int entry) {
    return figures[halfSize - thisRun + entry + NANOS];
  }

  long lastRows(int entry) {
    return figures[halfSize - thisRun + entry + ROWS];
  }
}
