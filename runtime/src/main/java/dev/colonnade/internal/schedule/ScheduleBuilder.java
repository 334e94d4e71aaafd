package dev.colonnade.internal.schedule;

import dev.colonnade.Commands;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.World;
import dev.colonnade.internal.command.Budgets;
import dev.colonnade.internal.command.LossWarnings;
import dev.colonnade.internal.world.SyncPoints;
import dev.colonnade.spi.ChangeSink;
import dev.colonnade.spi.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Groups systems into stages, and stages into the phases between fences. */
public final class ScheduleBuilder implements Schedule.Builder {
  private final BiFunction<Workers, Segments, Host> newHost;
  private final List<List<SystemSpec>> phases = new ArrayList<>();
  private final LossWarnings warnings;
  private int workers = 1;
  private int budget = Budgets.NONE;
  private @Nullable ThreadFactory threadFactory;

  public ScheduleBuilder(
      SyncPoints syncPoints, World world, Function<ChangeSink, ? extends Commands> commands) {
    warnings = syncPoints.defaultBuffer.warnings;
    newHost =
        (pool, segments) ->
            new Host(
                syncPoints,
                world,
                commands,
                pool,
                segments,
                new Progress(syncPoints.data.singletons.time));
    phases.add(new ArrayList<>());
  }

  @Override
  public Schedule.Builder add(SystemTask... tasks) {
    List<SystemSpec> specs = new ArrayList<>();
    for (SystemTask task : tasks) {
      if (!(Objects.requireNonNull(task, "The system is null.") instanceof SystemSpec spec)) {
        throw new IllegalArgumentException(
            task.name()
                + " is not a generated system. Annotate a method with @Run or @ForEach, and add it"
                + " from the generated Systems class.");
      }
      specs.add(spec);
    }
    phases.get(phases.size() - 1).addAll(specs);
    return this;
  }

  @Override
  public Schedule.Builder fence() {
    phases.add(new ArrayList<>());
    return this;
  }

  @Override
  public Schedule.Builder workers(int count) {
    if (count < 1) {
      throw new IllegalArgumentException(
          "The worker count is " + count + ". Pass 1 or more: the caller's thread is one of them.");
    }
    workers = count;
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
    Host host =
        newHost.apply(
            new Workers(workers), new Segments(budget, warnings.newSibling("A schedule")));
    Stage[][] stages = new Stage[phases.size()][];
    for (int i = 0; i < stages.length; i++) {
      stages[i] = stagesOf(phases.get(i), host);
    }
    host.workers().start(threadFactory);
    return new StagedSchedule(host, stages);
  }

  private static Stage[] stagesOf(List<SystemSpec> specs, Host host) {
    List<Stage> stages = new ArrayList<>();
    for (SystemSpec spec : specs) {
      BoundSystem system = new BoundSystem(spec, host);
      String obstacle = stages.isEmpty() ? "" : stages.get(stages.size() - 1).obstacleTo(system);
      if (obstacle != null) {
        stages.add(new Stage(host, obstacle));
      }
      stages.get(stages.size() - 1).add(system);
    }
    return stages.toArray(new Stage[0]);
  }
}
