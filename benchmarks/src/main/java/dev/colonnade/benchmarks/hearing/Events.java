package dev.colonnade.benchmarks.hearing;

import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Schedule;
import dev.colonnade.benchmarks.hearing.Town.Hit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A system that makes an event for each of 100,000 citizens, and code that then adds them up. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class Events {
  static final class Emitting {
    private Emitting() {}

    @ForEach
    static void strike(HandleView self, FateView fate, TownCommands commands) {
      commands.emitHit(self.get(), fate.phase());
    }
  }

  static final class Listing {
    private List<Hit> hits = new ArrayList<>();

    @ForEach
    void strike(HandleView self, FateView fate) {
      hits.add(new Hit(self.get(), fate.phase()));
    }
  }

  private final Listing listing = new Listing();
  private Schedule emits;
  private Schedule lists;
  private long sum;

  @Setup
  public void build() {
    TownWorld world = Town.settled(Town.SIZE);
    world.onEmitHit(this::hear);
    emits = Schedule.of(world, EmittingSystems.strike());
    lists = Schedule.of(world, ListingSystems.strike(listing));
  }

  @Benchmark
  public long emitAndHear() {
    emits.tick(Town.DELTA);
    return sum;
  }

  @Benchmark
  public long keptList() {
    listing.hits.clear();
    return listAndHear();
  }

  /** The collector makes it costly to store in an old array, so a new one can be quicker. */
  @Benchmark
  public long newList() {
    listing.hits = new ArrayList<>(Town.SIZE);
    return listAndHear();
  }

  private long listAndHear() {
    lists.tick(Town.DELTA);
    for (int i = 0; i < listing.hits.size(); i++) {
      hear(listing.hits.get(i));
    }
    return sum;
  }

  private void hear(Hit hit) {
    sum += hit.target().index() + hit.amount();
  }
}
