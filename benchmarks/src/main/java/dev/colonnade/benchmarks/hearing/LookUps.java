package dev.colonnade.benchmarks.hearing;

import dev.colonnade.Entity;
import dev.colonnade.benchmarks.hearing.Town.Account;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Finding each of 100,000 accounts by its id, in an index and in a map. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class LookUps {
  /** The ids, and the order in which they are asked for. */
  public enum Ids {
    COUNTED_IN_ORDER,
    COUNTED_SHUFFLED,
    RANDOM_SHUFFLED
  }

  @Param public Ids ids;

  private final Map<Long, Entity> map = new HashMap<>();
  private AccountIndex index;
  private long[] asked;

  @Setup
  public void build() {
    TownWorld world = TownWorld.create();
    index = new AccountIndex(world);
    Random random = new Random(1);
    List<Long> all = new ArrayList<>();
    for (int i = 0; i < Town.SIZE; i++) {
      long id = ids == Ids.RANDOM_SHUFFLED ? random.nextLong() : i;
      Entity owner = world.spawn();
      world.add(owner, new Account(id, 0));
      map.put(id, owner);
      all.add(id);
    }
    world.sync();
    if (ids != Ids.COUNTED_IN_ORDER) {
      Collections.shuffle(all, random);
    }
    asked = all.stream().mapToLong(Long::longValue).toArray();
  }

  @Benchmark
  @OperationsPerInvocation(Town.SIZE)
  public void firstById(Blackhole found) {
    for (long id : asked) {
      found.consume(index.firstById(id));
    }
  }

  @Benchmark
  @OperationsPerInvocation(Town.SIZE)
  public void hashMap(Blackhole found) {
    for (long id : asked) {
      found.consume(map.get(id));
    }
  }
}
