package dev.colonnade.benchmarks.schedules;

import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import java.util.SplittableRandom;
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

/** A system that stores one draw in each of 100,000 rows, from either generator. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(3)
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class Draws {
  /** What is drawn. */
  public enum Kind {
    FLOAT,
    FLOAT_IN_RANGE,
    INT_BELOW,
    GAUSSIAN
  }

  static final class Keyed {
    private Keyed() {}

    @ForEach
    static void anyFloat(SwimRef swim, KeyedRandom random) {
      swim.speed(random.nextFloat());
    }

    @ForEach
    static void floatInRange(SwimRef swim, KeyedRandom random) {
      swim.speed(random.nextFloat(-3, 3));
    }

    @ForEach
    static void intBelow(AgeRef age, KeyedRandom random) {
      age.ticks(random.nextInt(100));
    }

    @ForEach
    static void gaussian(SwimRef swim, KeyedRandom random) {
      swim.speed((float) random.nextGaussian());
    }
  }

  static final class Split {
    private final SplittableRandom random = new SplittableRandom(1);

    @ForEach
    void anyFloat(SwimRef swim) {
      swim.speed(random.nextFloat());
    }

    @ForEach
    void floatInRange(SwimRef swim) {
      swim.speed(random.nextFloat(-3, 3));
    }

    @ForEach
    void intBelow(AgeRef age) {
      age.ticks(random.nextInt(100));
    }

    @ForEach
    void gaussian(SwimRef swim) {
      swim.speed((float) random.nextGaussian());
    }
  }

  @Param public Kind kind;

  private Schedule keyed;
  private Schedule split;

  @Setup
  public void build() {
    PondWorld world = Pond.stocked(100_000);
    keyed = Schedule.of(world, keyedTask());
    split = Schedule.of(world, splitTask(new Split()));
  }

  @Benchmark
  public void keyedRandom() {
    keyed.tick(Pond.DELTA);
  }

  @Benchmark
  public void splittableRandom() {
    split.tick(Pond.DELTA);
  }

  private SystemTask keyedTask() {
    return switch (kind) {
      case FLOAT -> KeyedSystems.anyFloat();
      case FLOAT_IN_RANGE -> KeyedSystems.floatInRange();
      case INT_BELOW -> KeyedSystems.intBelow();
      case GAUSSIAN -> KeyedSystems.gaussian();
    };
  }

  private SystemTask splitTask(Split instance) {
    return switch (kind) {
      case FLOAT -> SplitSystems.anyFloat(instance);
      case FLOAT_IN_RANGE -> SplitSystems.floatInRange(instance);
      case INT_BELOW -> SplitSystems.intBelow(instance);
      case GAUSSIAN -> SplitSystems.gaussian(instance);
    };
  }
}
