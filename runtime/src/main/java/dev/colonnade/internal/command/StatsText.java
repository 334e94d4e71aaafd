package dev.colonnade.internal.command;

import dev.colonnade.CommandStats;

/** Writes counters for logs. */
public final class StatsText {
  private StatsText() {}

  public static String of(CommandStats stats) {
    return "CommandStats[count="
        + stats.count()
        + ", capacity="
        + stats.capacity()
        + ", pendingEntities="
        + stats.pendingEntities()
        + ", peakDepth="
        + stats.peakDepth()
        + ", overflowCount="
        + stats.overflowCount()
        + ", rejectedCount="
        + stats.rejectedCount()
        + ", skippedCount="
        + stats.skippedCount()
        + "]";
  }
}
