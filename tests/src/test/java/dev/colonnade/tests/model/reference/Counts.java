package dev.colonnade.tests.model.reference;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.colonnade.CommandStats;

/** The figures of a {@link CommandStats} at one moment. */
public record Counts(
    int count,
    int capacity,
    int pendingEntities,
    int peakDepth,
    long overflowCount,
    long rejectedCount,
    long skippedCount) {
  public static Counts none(int capacity) {
    return new Counts(0, capacity, 0, 0, 0, 0, 0);
  }

  public static Counts of(CommandStats stats) {
    assertEquals(stats.count() == 0, stats.isEmpty());
    return new Counts(
        stats.count(),
        stats.capacity(),
        stats.pendingEntities(),
        stats.peakDepth(),
        stats.overflowCount(),
        stats.rejectedCount(),
        stats.skippedCount());
  }

  /** The figures of this batch and another together. */
  public Counts plus(Counts other) {
    return new Counts(
        count + other.count,
        capacity,
        pendingEntities + other.pendingEntities,
        Math.max(peakDepth, other.peakDepth),
        overflowCount + other.overflowCount,
        rejectedCount + other.rejectedCount,
        skippedCount + other.skippedCount);
  }

  /** After an overflow, a rejected command may have named a dropped spawn, so it needs room too. */
  static int depth(int count, long overflowed, long rejected) {
    return count + (int) (overflowed > 0 ? overflowed + rejected : 0);
  }

  int offered() {
    return depth(count, overflowCount, rejectedCount);
  }

  boolean isUnused() {
    return offered() == 0 && rejectedCount == 0;
  }
}
