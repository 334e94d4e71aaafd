package dev.colonnade.internal.schedule;

import dev.colonnade.internal.schedule.time.Stopwatch;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.world.Gate;
import dev.colonnade.internal.world.Gate.Activity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the partitions of a stage's parallel systems as their turns come, and runs them together
 * before the first step that has to wait for them.
 */
final class Overlap {
  private static final int NO_STAGE = 0;

  final List<Partition> partitions = new ArrayList<>();
  private final Gate gate;
  private final @Nullable Workers workers;
  private final Segments segments;
  private final Stopwatch stopwatch;
  private final Failures failures = new Failures();
  private int stage = NO_STAGE;
  private int firstSegment;
  private long expectedNanos;

  Overlap(Gate gate, @Nullable Workers workers, Segments segments, Stopwatch stopwatch) {
    this.gate = gate;
    this.workers = workers;
    this.segments = segments;
    this.stopwatch = stopwatch;
  }

  /** Takes in a system, which then adds its partitions. Any earlier stage is run first. */
  void join(int stageNumber, BoundSystem system) {
    if (stage != stageNumber) {
      finish();
      stopwatch.start(system.listing.entry());
      stage = stageNumber;
      firstSegment = segments.openCount();
      expectedNanos = 0;
    }
    expectedNanos += system.expectedNanos;
    // Its partitions set this again, but it may have none.
    system.expectedNanos = 0;
  }

  /** Runs what has been gathered. */
  void finish() {
    if (stage != NO_STAGE) {
      runStage();
    }
  }

  /** Drops what has been gathered, as when a run has failed. */
  void clear() {
    stage = NO_STAGE;
    partitions.clear();
  }

  // Every partition runs, whether or not some throw, which keeps even a failed run repeatable.
  private void runStage() {
    try {
      gate.activity = Activity.PARALLEL;
      int ran = runWhileShort();
      if (workers != null && ran < partitions.size()) {
        share(workers, ran);
      }
    } finally {
      gate.activity = Activity.NONE;
    }
    segments.endStage(firstSegment);
    for (int i = 0; i < partitions.size(); i++) {
      Partition partition = partitions.get(i);
      partition.report(stopwatch, failures);
      if (workers != null) {
        partition.system.expectedNanos = stopwatch.nanosSoFar(partition.entry);
      }
    }
    clear();
    failures.rethrow();
  }

  /** {@return how many partitions this thread ran before the rest proved worth sharing} */
  private int runWhileShort() {
    long nanos = 0;
    for (int i = 0; i < partitions.size(); i++) {
      Partition partition = partitions.get(i);
      if (workers == null || i == 0) {
        stopwatch.start(partition.entry);
      } else {
        nanos += stopwatch.lap(partition.entry);
      }
      if (workers != null && Math.max(nanos, expectedNanos) >= Workers.WORTH_WAKING_NANOS) {
        return i;
      }
      partition.run();
    }
    return partitions.size();
  }

  private void share(Workers pool, int first) {
    stopwatch.stop();
    pool.share(partitions, first);
    for (int i = first; i < partitions.size(); i++) {
      stopwatch.addNanos(partitions.get(i).entry, partitions.get(i).nanos);
    }
  }
}
