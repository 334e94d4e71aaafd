package dev.colonnade.internal.schedule;

import dev.colonnade.internal.schedule.time.Stopwatch;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.world.Gate.Activity;
import dev.colonnade.internal.world.SyncPoints;

/** Runs a system by itself, on the caller's thread. */
final class SequentialStep extends Step {
  private final BoundSystem system;
  private final Stage stage;
  private final Partition whole;
  private final SyncPoints syncPoints;
  private final Segments segments;
  private final Stopwatch stopwatch;
  private final Overlap overlap;
  private final Failures failures = new Failures();

  SequentialStep(BoundSystem system, Stage stage) {
    this.system = system;
    this.stage = stage;
    whole = new Partition(system);
    syncPoints = system.host.syncPoints();
    segments = system.host.segments();
    stopwatch = system.host.stopwatch();
    overlap = system.host.overlap();
  }

  @Override
  void run() {
    overlap.finish();
    stopwatch.start(whole.entry);
    int firstSegment = segments.openCount();
    whole.open(0, 0);
    if (system.rows == null) {
      whole.run();
    } else {
      system.rows.exposeAll();
      runForEach();
    }
    segments.endStage(firstSegment);
    whole.report(stopwatch, failures);
    failures.rethrow();
    // A system that reached the world some other way must not leave changes to a parallel one.
    if (system.takesWorld || syncPoints.areChangesPending()) {
      syncPoints.sync("The end of a system");
    }
  }

  @Override
  void describe(Description text) {
    text.system(system, stage);
  }

  private void runForEach() {
    whole.walk().start();
    try {
      syncPoints.gate.activity = Activity.FOR_EACH;
      whole.run();
    } finally {
      syncPoints.gate.activity = Activity.NONE;
    }
  }
}
