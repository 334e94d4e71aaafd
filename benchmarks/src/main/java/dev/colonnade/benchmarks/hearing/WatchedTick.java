package dev.colonnade.benchmarks.hearing;

import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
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

/**
 * A tick of one system on 100,000 citizens, with and without a hook for changes to their health.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(3)
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class WatchedTick {
  /** What the system does. */
  public enum Work {
    /** It moves everyone, and has no means to write the health. */
    ELSEWHERE,
    /** It holds the health's ref, and changes one row in 100. */
    ONE_PERCENT
  }

  static final class Deeds {
    private Deeds() {}

    @ForEach
    static void walk(PlaceRef place, HealthView health, Time time) {
      place.x(place.x() + health.points() * time.delta());
    }
  }

  static final class Mishaps {
    private int phase;

    @ForEach
    void wound(FateView fate, HealthRef health) {
      if (fate.phase() == phase) {
        health.points(health.points() - 1);
      }
    }
  }

  @Param public Work work;

  @Param({"false", "true"})
  public boolean watched;

  private final Mishaps mishaps = new Mishaps();
  private Schedule schedule;
  private long lost;

  @Setup
  public void build() {
    TownWorld world = Town.settled(Town.SIZE);
    if (watched) {
      world.onChangeHealth((entity, old, health) -> lost += old.points() - health.points());
    }
    schedule =
        Schedule.of(
            world, work == Work.ELSEWHERE ? DeedsSystems.walk() : MishapsSystems.wound(mishaps));
  }

  @Benchmark
  public long tick() {
    mishaps.phase = (mishaps.phase + 1) % 100;
    schedule.tick(Town.DELTA);
    return lost;
  }
}
