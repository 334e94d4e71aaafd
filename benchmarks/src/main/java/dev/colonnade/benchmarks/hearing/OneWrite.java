package dev.colonnade.benchmarks.hearing;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Query;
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

/** One {@code set} of a watched component, and the sync point at which it is heard. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(3)
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class OneWrite {
  private static final int WRITTEN = 1_000;

  @Query
  interface Mortal {
    HealthView health();
  }

  @Param({"1000", "1000000"})
  public int citizens;

  // As many take turns in either world, spread evenly over it.
  private final Entity[] written = new Entity[WRITTEN];
  private TownWorld world;
  private int count;
  private long heard;

  @Setup
  public void build() {
    world = Town.settled(citizens);
    EntityList all = new MortalQuery(world).entities();
    for (int i = 0; i < WRITTEN; i++) {
      written[i] = all.get(i * (citizens / WRITTEN));
    }
    world.onChangeHealth((entity, old, health) -> heard += health.points());
  }

  @Benchmark
  public long setAndHear() {
    count = (count + 1) & Integer.MAX_VALUE;
    world.setHealth(written[count % WRITTEN], count, 100);
    world.sync();
    return heard;
  }
}
