package dev.colonnade.internal.command;

import dev.colonnade.CommandStats;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The counters of one batch, or the sum of several. */
public final class Counts implements CommandStats {
  private final int capacity;
  int count;
  int spawns;

  long overflow;
  long rejected;
  long skipped;
  @Nullable RuntimeException firstRejection;
  private int peak;

  public Counts(int capacity) {
    this.capacity = capacity;
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public int capacity() {
    return capacity;
  }

  @Override
  public int pendingEntities() {
    return spawns;
  }

  @Override
  public int peakDepth() {
    // Commands on a dropped spawn's Entity.NONE are rejected, yet a larger budget must hold them.
    return peak > 0 ? peak : saturate(count + overflow + (overflow > 0 ? rejected : 0));
  }

  @Override
  public long overflowCount() {
    return overflow;
  }

  @Override
  public long rejectedCount() {
    return rejected;
  }

  @Override
  public long skippedCount() {
    return skipped;
  }

  /** {@return whether a command has been dropped, for overflow or as impossible} */
  public boolean hasDropped() {
    return overflow > 0 || rejected > 0;
  }

  /** {@return whether any command has been offered} */
  boolean isUsed() {
    return count > 0 || hasDropped();
  }

  public void add(Counts other) {
    count = saturate((long) count + other.count);
    spawns = saturate((long) spawns + other.spawns);
    overflow += other.overflow;
    rejected += other.rejected;
    skipped += other.skipped;
    if (firstRejection == null) {
      firstRejection = other.firstRejection;
    }
  }

  /** Adds counts that had a budget to themselves, so that only the deepest sets the peak. */
  public void addApplied(Counts other) {
    peak = Math.max(peak, other.peakDepth());
    add(other);
  }

  public void reset() {
    peak = 0;
    count = 0;
    spawns = 0;
    overflow = 0;
    rejected = 0;
    skipped = 0;
    firstRejection = null;
  }

  @Override
  public String toString() {
    return textOf(this);
  }

  static String textOf(CommandStats stats) {
    return String.format(
        Locale.ROOT,
        "CommandStats[count=%d, capacity=%d, pendingEntities=%d, peakDepth=%d, overflowCount=%d,"
            + " rejectedCount=%d, skippedCount=%d]",
        stats.count(),
        stats.capacity(),
        stats.pendingEntities(),
        stats.peakDepth(),
        stats.overflowCount(),
        stats.rejectedCount(),
        stats.skippedCount());
  }

  private static int saturate(long value) {
    return (int) Math.min(value, Integer.MAX_VALUE);
  }
}
