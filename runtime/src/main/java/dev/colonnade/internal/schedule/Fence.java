package dev.colonnade.internal.schedule;

import dev.colonnade.Schedule.Timing.Kind;
import dev.colonnade.internal.schedule.time.Stopwatch;
import dev.colonnade.internal.schedule.time.Timings;
import dev.colonnade.internal.world.SyncPoints;

/** Applies the systems' commands and the default buffer. A run also starts and ends with one. */
final class Fence extends Step {
  private final String name;
  private final SyncPoints syncPoints;
  private final Segments segments;
  private final Stopwatch stopwatch;
  private final Overlap overlap;
  private final int applyEntry;
  private final int hooksEntry;
  private final Runnable replaySegments;
  private final Runnable timeHooks;
  private long replayedBeforeHooks;

  Fence(String name, Host host, Timings timings) {
    this.name = name;
    syncPoints = host.syncPoints();
    segments = host.segments();
    stopwatch = host.stopwatch();
    overlap = host.overlap();
    applyEntry = timings.newEntry(name, Kind.APPLY);
    hooksEntry = timings.newEntry("hooks of " + name, Kind.HOOKS);
    replaySegments = () -> segments.replay(syncPoints.replayer);
    timeHooks =
        () -> {
          replayedBeforeHooks = syncPoints.replayer.commandCount;
          stopwatch.start(hooksEntry);
        };
  }

  @Override
  void run() {
    overlap.finish();
    if (!segments.hasCommands() && syncPoints.applyIfIdle()) {
      // This is not timed, because reading the clock would take longer.
      segments.replay(syncPoints.replayer);
    } else {
      apply();
    }
  }

  private void apply() {
    stopwatch.start(applyEntry);
    long replayed = syncPoints.replayer.commandCount;
    long heard = syncPoints.changes.hooks.deliveredCount();
    replayedBeforeHooks = Long.MAX_VALUE;
    try {
      syncPoints.applyInRun(replaySegments, timeHooks);
    } finally {
      long end = Math.min(syncPoints.replayer.commandCount, replayedBeforeHooks);
      stopwatch.addRows(applyEntry, end - replayed);
      stopwatch.addRows(hooksEntry, syncPoints.changes.hooks.deliveredCount() - heard);
    }
  }

  @Override
  void describe(Description text) {
    text.entry(name, applyEntry).rows("commands", applyEntry);
    if (stopwatch.lastRows(hooksEntry) > 0) {
      text.indent(1).entry("hooks", hooksEntry).rows("changes", hooksEntry).indent(-1);
    }
  }
}
