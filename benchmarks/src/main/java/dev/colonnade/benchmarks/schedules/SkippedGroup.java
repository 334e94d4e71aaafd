package dev.colonnade.benchmarks.schedules;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A whole tick of one group of 20 systems, whose tables are empty. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(3)
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class SkippedGroup {
  private static final int SYSTEMS = 20;

  /** What becomes of the group. */
  public enum Fate {
    RUNS,
    CONDITION_FALSE,
    NOT_DUE,
    /** Leaves what any tick costs. */
    NOT_LISTED
  }

  @Param public Fate group;

  private boolean wanted;
  private Schedule schedule;

  @Setup
  public void build() {
    PondWorld world = Pond.stocked(0);
    Entity fish = world.spawn(new Pond.Fish(new Pond.Depth(0), new Pond.Swim(0), new Pond.Age(0)));
    world.reserve(1, Pond.Fish.class);
    world.destroy(fish);
    SystemTask[] kinds = {
      LifeSystems.dive(), LifeSystems.turn(), LifeSystems.hunt(), LifeSystems.age()
    };
    SystemTask[] systems = new SystemTask[SYSTEMS];
    for (int i = 0; i < SYSTEMS; i++) {
      systems[i] = kinds[i % kinds.length];
    }
    SystemTask all = SystemTask.group("all", systems);
    wanted = group == Fate.RUNS;
    schedule =
        switch (group) {
          case RUNS, CONDITION_FALSE -> Schedule.of(world, all.when(() -> wanted));
          case NOT_DUE -> Schedule.of(world, all.every(Integer.MAX_VALUE));
          case NOT_LISTED -> Schedule.of(world);
        };
  }

  @Benchmark
  public void tick() {
    schedule.tick(Pond.DELTA);
  }
}
