package dev.colonnade.internal.schedule.time;

import java.util.Arrays;

/**
 * Gives each moment of a run to one entry. An entry's time lasts until the next one starts, so it
 * costs one reading of the clock, and the entries add up to the run.
 */
public final class Stopwatch {
  public static final int NONE = -1;

  private static final int NANOS = 0;
  private static final int ROWS = 1;
  private static final int FIGURES = 2;

  // Two halves take turns, so that a system can read the last run's figures during this one.
  private long[] figures = new long[0];
  private int halfSize;
  private int thisRun;
  private int current = NONE;
  private long mark;

  public int newEntry() {
    halfSize += FIGURES;
    if (figures.length < 2 * halfSize) {
      figures = new long[4 * halfSize];
    }
    return halfSize - FIGURES;
  }

  public void beginRun() {
    Arrays.fill(figures, thisRun, thisRun + halfSize, 0);
  }

  public void endRun() {
    stop();
    thisRun = halfSize - thisRun;
  }

  /** Gives the time from now on to an entry. */
  public void start(int entry) {
    if (entry != current) {
      lap(entry);
    }
  }

  /** Is {@link #start}, but always reads the clock, and returns the time that it gave away. */
  public long lap(int entry) {
    long now = System.nanoTime();
    long nanos = 0;
    if (current != NONE) {
      nanos = now - mark;
      addNanos(current, nanos);
    }
    current = entry;
    mark = now;
    return nanos;
  }

  public void stop() {
    start(NONE);
  }

  public void addNanos(int entry, long nanos) {
    figures[thisRun + entry + NANOS] += nanos;
  }

  public void addRows(int entry, long rows) {
    figures[thisRun + entry + ROWS] += rows;
  }

  public long nanosSoFar(int entry) {
    return figures[thisRun + entry + NANOS];
  }

  public long lastNanos(int entry) {
    return figures[halfSize - thisRun + entry + NANOS];
  }

  public long lastRows(int entry) {
    return figures[halfSize - thisRun + entry + ROWS];
  }
}
