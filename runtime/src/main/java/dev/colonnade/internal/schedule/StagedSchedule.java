package dev.colonnade.internal.schedule;

import dev.colonnade.CommandStats;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
import dev.colonnade.internal.command.Budgets;
import dev.colonnade.internal.storage.Singletons;
import dev.colonnade.internal.world.SyncPoints;

/** Runs phases of stages, with an apply before, between and after them. */
final class StagedSchedule implements Schedule {
  private static final String CALL = "Running a schedule";

  private final Singletons singletons;
  private final SyncPoints syncPoints;
  private final Stage[][] phases;
  private final Workers workers;
  private final Segments segments;
  private final Progress progress;
  private final Runnable replaySegments;
  private boolean running;
  private boolean closed;

  StagedSchedule(Host host, Stage[][] phases) {
    progress = host.progress();
    this.phases = phases;
    workers = host.workers();
    segments = host.segments();
    singletons = host.syncPoints().data.singletons;
    syncPoints = host.syncPoints();
    replaySegments = () -> segments.replay(syncPoints.replayer);
  }

  @Override
  public void tick(float delta) {
    run(delta, true);
  }

  @Override
  public void run(float delta) {
    run(delta, false);
  }

  @Override
  public CommandStats commandStats() {
    return segments.run;
  }

  @Override
  public String describe() {
    StringBuilder text = new StringBuilder("Schedule (workers: ").append(workers.count);
    if (segments.budget != Budgets.NONE) {
      text.append(", command budget: ").append(segments.budget);
    }
    text.append("), with the last run's times summed over threads");
    int number = 1;
    for (int phase = 0; phase < phases.length; phase++) {
      if (phase > 0) {
        text.append("\n  fence");
      }
      for (Stage stage : phases[phase]) {
        stage.describe(text, number++);
      }
    }
    return text.toString();
  }

  @Override
  public void close() {
    if (running) {
      throw new IllegalStateException(
          "A schedule cannot be closed while it runs. Close it after tick or run returns.");
    }
    closed = true;
    workers.close();
  }

  private void run(float delta, boolean ticks) {
    boolean outermost = syncPoints.gate.enter(CALL);
    try {
      requireRunnable(delta);
      Time before = singletons.time;
      if (ticks) {
        singletons.time = new Time(delta, before.elapsed() + delta, before.tickCount() + 1);
      }
      run(ticks ? singletons.time : new Time(delta, before.elapsed(), before.tickCount()));
    } finally {
      syncPoints.gate.leave(outermost);
    }
  }

  private void run(Time time) {
    progress.time = time;
    segments.run.reset();
    running = true;
    try {
      apply();
      for (Stage[] phase : phases) {
        progress.markNow();
        for (Stage stage : phase) {
          stage.run();
        }
        apply();
      }
    } finally {
      running = false;
      segments.endRun();
    }
  }

  private void apply() {
    syncPoints.apply(CALL, replaySegments, syncPoints.defaultBuffer);
  }

  private void requireRunnable(float delta) {
    if (closed) {
      throw new IllegalStateException("This schedule is closed. Build a new one.");
    }
    if (running) {
      throw new IllegalStateException(
          "This schedule is already running. Run it again after tick or run returns.");
    }
    if (!(delta >= 0 && delta < Float.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException(
          "The delta is " + delta + ". Pass a finite time that is not negative.");
    }
  }
}
