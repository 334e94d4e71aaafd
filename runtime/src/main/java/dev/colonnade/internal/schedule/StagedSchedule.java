package dev.colonnade.internal.schedule;

import dev.colonnade.CommandStats;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
import dev.colonnade.internal.command.Budgets;
import dev.colonnade.internal.schedule.time.Accumulator;
import dev.colonnade.internal.schedule.time.Pace;
import dev.colonnade.internal.schedule.time.Progress;
import dev.colonnade.internal.schedule.time.Stopwatch;
import dev.colonnade.internal.storage.Singletons;
import dev.colonnade.internal.world.Gate;
import dev.colonnade.internal.world.SyncPoints;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets the time of a run, and runs a plan's steps. */
final class StagedSchedule implements Schedule {
  private final Planner.Plan plan;
  private final Singletons singletons;
  private final Gate gate;
  private final @Nullable Workers workers;
  private final Segments segments;
  private final Stopwatch stopwatch;
  private final Overlap overlap;
  private final Progress progress;
  private boolean running;
  private boolean closed;

  StagedSchedule(Host host, Planner.Plan plan) {
    this.plan = plan;
    singletons = host.syncPoints().data.singletons;
    gate = host.syncPoints().gate;
    workers = host.workers();
    segments = host.segments();
    stopwatch = host.stopwatch();
    overlap = host.overlap();
    progress = host.progress();
  }

  @Override
  public void tick(float delta) {
    run(delta, true);
  }

  @Override
  public void run(float delta) {
    Pace pace = plan.firstPace();
    if (pace != null) {
      throw new IllegalStateException(
          String.format(
              "%s has an interval (%s), but run advances no time. Call tick, or move that task to a"
                  + " schedule that ticks.",
              pace.owner, pace.interval));
    }
    run(delta, false);
  }

  @Override
  public FixedStep fixedStep(float step) {
    return new Accumulator(step, () -> tick(step), this::requireTickAllowed);
  }

  @Override
  public List<Timing> timings() {
    return plan.timings();
  }

  @Override
  public CommandStats commandStats() {
    return segments.run;
  }

  @Override
  public String describe() {
    String budget = segments.budget == Budgets.NONE ? "" : ", command budget: " + segments.budget;
    String title =
        "Schedule (workers: "
            + (workers == null ? 1 : workers.count())
            + budget
            + "), with the last run's times summed over threads";
    Description text = new Description(title, stopwatch);
    plan.start().describe(text);
    plan.tasks().describeMembers(text);
    plan.end().describe(text);
    return text.toString();
  }

  @Override
  public void close() {
    if (running) {
      throw new IllegalStateException(
          "A schedule cannot be closed while it runs. Close it after tick or run returns.");
    }
    closed = true;
    if (workers != null) {
      workers.close();
    }
  }

  /** Throws what a tick would throw here, whatever its delta. */
  private void requireTickAllowed() {
    gate.requireOpen(SyncPoints.RUN);
    requireRunnable();
  }

  private void requireRunnable() {
    if (closed) {
      throw new IllegalStateException("This schedule is closed. Build a new one.");
    }
    if (running) {
      throw new IllegalStateException(
          "This schedule is already running. Run it again after tick or run returns.");
    }
  }

  private void run(float delta, boolean ticks) {
    boolean outermost = gate.enter(SyncPoints.RUN);
    try {
      requireRunnable();
      if (!(delta >= 0 && delta < Float.POSITIVE_INFINITY)) {
        throw new IllegalArgumentException(
            "The delta is " + delta + ". Pass a finite time that is not negative.");
      }
      Time before = singletons.time;
      if (ticks) {
        singletons.time = new Time(delta, before.elapsed() + delta, before.tickCount() + 1);
      }
      progress.elapsedBefore = before.elapsed();
      progress.time =
          ticks ? singletons.time : new Time(delta, before.elapsed(), before.tickCount());
      runSteps();
    } finally {
      if (outermost) {
        gate.holder = null;
      }
    }
  }

  private void runSteps() {
    segments.run.reset();
    stopwatch.beginRun();
    running = true;
    gate.runs++;
    try {
      plan.start().run();
      plan.tasks().run();
      plan.end().run();
    } finally {
      gate.runs--;
      running = false;
      overlap.clear();
      segments.endRun();
      stopwatch.endRun();
    }
  }
}
