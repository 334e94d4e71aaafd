package dev.colonnade.internal.schedule;

import dev.colonnade.Commands;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.World;
import dev.colonnade.internal.command.Budgets;
import dev.colonnade.internal.schedule.time.Progress;
import dev.colonnade.internal.schedule.time.Stopwatch;
import dev.colonnade.internal.world.SyncPoints;
import dev.colonnade.spi.ChangeSink;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects a schedule's tasks and settings. */
public final class ScheduleBuilder implements Schedule.Builder {
  private final SyncPoints syncPoints;
  private final World world;
  private final Function<ChangeSink, ? extends Commands> newCommands;
  private final List<Task> tasks = new ArrayList<>();
  // Not a count, so that build does not lead TeaVM to WorkerThreads.
  private @Nullable Supplier<Workers> newWorkers;
  private int budget = Budgets.NONE;
  private @Nullable ThreadFactory threadFactory;
  private long seed;
  private @Nullable LongSupplier seedSupplier;

  public ScheduleBuilder(
      SyncPoints syncPoints, World world, Function<ChangeSink, ? extends Commands> newCommands) {
    this.syncPoints = syncPoints;
    this.world = world;
    this.newCommands = newCommands;
  }

  @Override
  public Schedule.Builder add(SystemTask... more) {
    tasks.addAll(Task.fromAll(more));
    return this;
  }

  @Override
  public Schedule.Builder fence() {
    return add(Task.fence());
  }

  @Override
  public Schedule.Builder seed(long value) {
    seed = value;
    seedSupplier = null;
    return this;
  }

  @Override
  public Schedule.Builder seed(LongSupplier supplier) {
    seedSupplier = Objects.requireNonNull(supplier, "The seed's supplier is null.");
    return this;
  }

  @Override
  public Schedule.Builder workers(int count) {
    if (count < 1) {
      throw new IllegalArgumentException(
          "The worker count is " + count + ". Pass 1 or more: the caller's thread is one of them.");
    }
    newWorkers = count == 1 ? null : () -> new WorkerThreads(count, threadFactory);
    return this;
  }

  @Override
  public Schedule.Builder threadFactory(ThreadFactory factory) {
    threadFactory = Objects.requireNonNull(factory, "The thread factory is null.");
    return this;
  }

  @Override
  public Schedule.Builder commandBudget(int commands) {
    budget = Budgets.require(commands);
    return this;
  }

  @Override
  public Schedule build() {
    Workers pool = newWorkers == null ? null : newWorkers.get();
    Segments segments =
        new Segments(budget, syncPoints.defaultBuffer.warnings.newSibling("A schedule"));
    Stopwatch stopwatch = new Stopwatch();
    Overlap overlap = new Overlap(syncPoints.gate, pool, segments, stopwatch);
    Progress progress = new Progress(syncPoints.data.singletons.time, seed);
    Host host =
        new Host(syncPoints, world, newCommands, pool, segments, stopwatch, overlap, progress);
    Schedule schedule = new StagedSchedule(host, Planner.plan(tasks, seedSupplier, host));
    if (pool != null) {
      pool.start();
    }
    return schedule;
  }
}
