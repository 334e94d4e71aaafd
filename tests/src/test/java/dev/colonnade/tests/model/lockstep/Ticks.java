package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.tests.model.access.BatchVisitors;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Single;
import dev.colonnade.tests.model.access.Visit;
import dev.colonnade.tests.model.access.Visitors;
import dev.colonnade.tests.model.derived.Seekers;
import dev.colonnade.tests.model.reference.Counts;
import dev.colonnade.tests.model.reference.ModelBuffer;
import dev.colonnade.tests.model.reference.ModelState;
import dev.colonnade.tests.model.reference.WalkCheck;
import dev.colonnade.tests.model.reference.WalkOrder;
import dev.colonnade.tests.model.schema.ArenaCommands;
import dev.colonnade.tests.model.schema.Components.Climate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Runs long-lived schedules that have a system for each query, a parallel system and a fence, each
 * in a {@link Part} that may be skipped. Marker systems between them let the model keep in step. A
 * run that advances no time has batch systems in place of some.
 */
public final class Ticks {
  private record Plan(int budget, boolean inBatches, boolean withIntervals, boolean indexed) {}

  private final Lockstep both;
  private final int workers;
  private final Map<Plan, Schedule> schedules = new HashMap<>();
  private final ParallelMovers parallel;
  private final Seekers seekers = new Seekers();
  private final Turns turns;

  private Map<Selection, Body> bodies;
  private ModelBuffer phase;
  private Counts counts;
  private Selection walking;
  private WalkCheck check;
  private ModelState atFirstBatch;
  private int row;
  private Buffer systemBuffer;

  Ticks(Lockstep both, int workers) {
    this.both = both;
    this.workers = workers;
    this.parallel = new ParallelMovers(both, workers);
    this.turns = new Turns(both);
  }

  /**
   * Runs a schedule once.
   *
   * @param bodies what some of the serial systems do
   */
  public void run(
      int budget,
      boolean advancesTime,
      Pacing pacing,
      Map<Selection, Body> bodies,
      ParallelWork parallelWork) {
    Plan plan =
        new Plan(
            budget,
            !advancesTime,
            advancesTime && pacing.withIntervals(),
            both.indexes.coversAccounts());
    run(plan, advancesTime, pacing, bodies, parallelWork);
  }

  private void run(
      Plan plan,
      boolean advancesTime,
      Pacing pacing,
      Map<Selection, Body> bodies,
      ParallelWork parallelWork) {
    int budget = plan.budget();
    Schedule schedule = schedules.computeIfAbsent(plan, this::build);
    this.bodies = bodies;
    phase = new ModelBuffer(budget);
    parallel.use(both.room() > 0 ? parallelWork : parallelWork.withoutSpawns());
    counts = Counts.none(budget);
    float delta = pacing.delta();
    if (advancesTime) {
      Time last = both.state().time;
      both.state().time = new Time(delta, last.elapsed() + delta, last.tickCount() + 1);
    }
    Time now = both.state().time;
    turns.predict(pacing, plan.withIntervals(), new Time(delta, now.elapsed(), now.tickCount()));
    try {
      expectApply();
      if (advancesTime) {
        schedule.tick(delta);
      } else {
        schedule.run(delta);
      }
      both.hooks.close();
      turns.finish();
      assertEquals(counts, Counts.of(schedule.commandStats()), "the schedule's counts");
    } catch (DeliberateFailure expected) {
      assertTrue(bodies.get(walking).leavesAfter(row), "the system that threw");
      both.hooks.postpone();
    } finally {
      this.bodies = null;
      walking = null;
    }
  }

  /** Runs every system of each schedule, with nothing to record. */
  public void runAllIdle() {
    for (Plan plan : List.copyOf(schedules.keySet())) {
      // Every interval is due in a sixth tick that lasts a second.
      both.timeline.resetTime(new Time(0, 0, 5));
      run(plan, true, new Pacing(true, Set.of(), 8), Map.of(), ParallelWork.NONE);
    }
  }

  /** The entities that the running schedule's systems are yet to spawn. */
  int reserved() {
    return isRunning() ? phase.counts().pendingEntities() : 0;
  }

  boolean isRunning() {
    return bodies != null;
  }

  /** The commands of the system that is running, or null. */
  Buffer systemBuffer() {
    return systemBuffer;
  }

  /** Closes the schedules. A later run builds new ones. */
  public void close() {
    schedules.values().forEach(Schedule::close);
    schedules.clear();
  }

  private Schedule build(Plan plan) {
    int budget = plan.budget();
    Schedule.Builder builder = Schedule.builder(both.world).workers(workers).seed(both.dice::seed);
    if (budget != ModelBuffer.NO_BUDGET) {
      builder.commandBudget(budget);
    }
    return builder
        .add(part(plan, Part.EARLY, serial(plan, Selection.GUARDS), serial(plan, Selection.MOVERS)))
        .add(
            part(
                plan,
                Part.PARALLEL,
                marker(() -> beginParallel(plan)),
                parallel.task(plan.inBatches()),
                plan.indexed() ? seekers.task() : SystemTask.group("no index"),
                Visitors.warming(),
                both.dice.forEveryone(),
                marker(this::finishParallel)))
        .add(part(plan, Part.FENCE, marker(this::endPhase), SystemTask.fence()))
        .add(serial(plan, Selection.ANYONE))
        .add(
            part(
                plan,
                Part.LATE,
                serial(plan, Selection.MARKED),
                serial(plan, Selection.HUNTERS),
                serial(plan, Selection.LONERS)))
        .add(marker(this::endPhase))
        .build();
  }

  private SystemTask serial(Plan plan, Selection selection) {
    SystemTask system =
        new BatchVisitors(this::visitBatch)
            .serial(selection)
            .filter(unused -> plan.inBatches())
            .orElseGet(() -> new Visitors(this::visit).serial(selection));
    return part(plan, Part.valueOf(selection.name()), marker(() -> beginWalk(selection)), system);
  }

  private SystemTask part(Plan plan, Part part, SystemTask... members) {
    return turns.group(part, plan.withIntervals(), members);
  }

  /** By the time a marker runs, the walk and the sync point before it are over. */
  private SystemTask marker(Runnable next) {
    return Visitors.marker(
        () -> {
          if (walking != null) {
            check.finish();
            walking = null;
          }
          both.hooks.close();
          both.syncPoints.noteCrossing();
          next.run();
        });
  }

  private void beginParallel(Plan plan) {
    parallel.begin();
    if (plan.indexed()) {
      seekers.begin(both.state());
    }
  }

  private void finishParallel() {
    parallel.finish(phase);
    seekers.finish();
    Climate climate = (Climate) both.state().find(Single.CLIMATE);
    both.model.set(Single.CLIMATE, new Climate(climate.warmth() + 1, climate.sky()));
  }

  private void beginWalk(Selection selection) {
    walking = selection;
    check = new WalkCheck(both.state(), selection, WalkOrder.ROWS);
    atFirstBatch = null;
    row = 0;
    both.hooks.open(false);
  }

  private void visit(Visit visit, ArenaCommands commands) {
    check.visit(visit.row());
    runBody(visit, commands);
  }

  private void visitBatch(List<Visit> batch, ArenaCommands commands) {
    if (atFirstBatch == null) {
      atFirstBatch = both.state().copy();
    }
    batch.forEach(visit -> check.visitInBatch(visit.row(), atFirstBatch));
    batch.forEach(visit -> runBody(visit, commands));
  }

  private void runBody(Visit visit, ArenaCommands commands) {
    Body body = bodies.get(walking);
    if (body == null) {
      return;
    }
    Scope scope = new Scope(visit.row().entity(), visit.cell(), both.syncPoints.crossed());
    systemBuffer = new Buffer(commands, phase);

    both.syncPoints.banDuring(
        () -> {
          if (body.runAt(row, both, scope)) {
            check.worldChanged();
          }
        });
    systemBuffer = null;
    if (body.leavesAfter(row)) {
      throw new DeliberateFailure();
    }
    row++;
  }

  private void endPhase() {
    counts = counts.plus(phase.replay(both.model));
    expectApply();
  }

  private void expectApply() {
    both.hooks.replayDefaultBuffer();
    both.hooks.open(true);
  }
}
