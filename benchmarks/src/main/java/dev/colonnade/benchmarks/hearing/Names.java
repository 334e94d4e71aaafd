package dev.colonnade.benchmarks.hearing;

import dev.colonnade.benchmarks.hearing.Town.Login;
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

/** Filing and then finding 100,000 names of 34 letters, with one hash code or with many. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class Names {
  private static final int PAIRS = 17;

  @Param({"false", "true"})
  public boolean colliding;

  private final String[] names = new String[Town.SIZE];

  @Setup
  public void build() {
    // "Aa" and "BB" have one hash code, and so have all texts of as many of them.
    String other = colliding ? "BB" : "Bz";
    for (int i = 0; i < names.length; i++) {
      StringBuilder name = new StringBuilder();
      for (int bit = 0; bit < PAIRS; bit++) {
        name.append((i >> bit & 1) == 0 ? "Aa" : other);
      }
      names[i] = name.toString();
    }
  }

  @Benchmark
  @OperationsPerInvocation(Town.SIZE)
  public void fileAndFind(Blackhole found) {
    TownWorld world = TownWorld.create();
    LoginIndex index = new LoginIndex(world);
    for (String name : names) {
      world.add(world.spawn(), new Login(name));
    }
    for (String name : names) {
      found.consume(index.firstByName(name));
    }
  }
}
