package dev.colonnade.benchmarks.schedules;

import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A frame of a game that has groups, a fence, a condition, intervals, draws and a hook, and that
 * reads its timings. The counters give their sum, and the time that the ticks really took.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(3)
@Warmup(iterations = 8, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class TimedTick {
  /** Carries two sums out of the forked JVM. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Nanos {
    public long inTimings;
    public long inTicks;

    @Setup(Level.Iteration)
    public void reset() {
      inTimings = 0;
      inTicks = 0;
    }
  }

  @Param({"1000", "100000"})
  public int fish;

  private Schedule schedule;
  private Schedule.FixedStep step;
  private long frames;
  private long births;

  @ForEach(parallel = true)
  static void drift(SwimRef swim, KeyedRandom random) {
    swim.speed(swim.speed() + random.nextFloat(-0.1f, 0.1f));
  }

  @Setup
  public void build() {
    PondWorld world = Pond.stocked(fish);
    world.onAddAge((entity, age) -> births++);
    SystemTask life =
        SystemTask.group(
            "life",
            LifeSystems.age(),
            LifeSystems.replace(),
            SystemTask.fence(),
            LifeSystems.turn().every(10),
            LifeSystems.hunt().everySeconds(1));
    schedule =
        Schedule.builder(world)
            .add(SystemTask.of("input", () -> frames++))
            .add(TimedTickSystems.drift(), LifeSystems.dive())
            .add(life.when(() -> births <= frames * fish))
            .seed(42)
            .build();
    step = schedule.fixedStep(Pond.DELTA);
  }

  @Benchmark
  public void frame(Nanos nanos) {
    long start = System.nanoTime();
    step.advance(Pond.DELTA);
    nanos.inTicks += System.nanoTime() - start;
    for (Schedule.Timing timing : schedule.timings()) {
      nanos.inTimings += timing.nanos();
    }
  }
}
