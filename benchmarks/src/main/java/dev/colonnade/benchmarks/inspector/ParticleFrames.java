package dev.colonnade.benchmarks.inspector;

import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.examples.particles.FountainShow;
import dev.colonnade.inspector.Inspector;
import java.util.List;
import java.util.concurrent.ExecutionException;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Frames of the particle demo, at 60 a second, with an inspector. JMH adds up the counters of all
 * iterations and forks, so there is one of each.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 1, time = 8)
@Measurement(iterations = 1, time = 15)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class ParticleFrames {
  private static final int SPAWNS_PER_TICK = 1_080;
  private static final int TICKS_TO_SETTLE = 600;

  /** The screen that is open, or the history that is kept with none open. */
  public enum Use {
    NO_PAGE,
    PERFORMANCE,
    ENTITIES,
    ENTITIES_FILTERED_AND_SORTED,
    MAP,
    HISTORY_EVERY_TICK,
    HISTORY_EVERY_30
  }

  /** Carries the two parts of the frames out of the forked JVM. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Cost {
    private long inServe;
    private long inTicks;
    private long worstServe;

    @Setup(Level.Iteration)
    public void reset() {
      inServe = 0;
      inTicks = 0;
      worstServe = 0;
    }

    public double servePercent() {
      return 100.0 * inServe / inTicks;
    }

    public double worstServeMillis() {
      return worstServe / 1e6;
    }
  }

  @Param public Use use;

  private final FountainShow show = new FountainShow(SPAWNS_PER_TICK, 1);
  private final Frames frames = new Frames();
  private Inspector inspector;
  private OpenPage page;

  @Setup
  public void start() {
    for (int tick = 0; tick < TICKS_TO_SETTLE; tick++) {
      show.tick();
    }
    if (show.entityCount() < 200_000) {
      throw new IllegalStateException("The show has only " + show.entityCount() + " entities");
    }
    Inspector.Builder builder =
        Inspector.builder(show.world()).watch("show", show.schedule()).announce(address -> {});
    if (use == Use.HISTORY_EVERY_TICK || use == Use.HISTORY_EVERY_30) {
      builder.allowRewind(128L << 20).checkpointEvery(use == Use.HISTORY_EVERY_TICK ? 1 : 30);
    }
    inspector = builder.start();
    page = new OpenPage(inspector.address(), reads());
  }

  @Benchmark
  public void frame(Cost cost) {
    long start = System.nanoTime();
    inspector.serve();
    long served = System.nanoTime();
    show.tick();
    cost.inTicks += System.nanoTime() - served;
    cost.inServe += served - start;
    cost.worstServe = Math.max(cost.worstServe, served - start);
  }

  @TearDown(Level.Invocation)
  public void awaitNextFrame() throws InterruptedException {
    frames.awaitNext();
  }

  @TearDown
  public void stop() throws InterruptedException, ExecutionException {
    try {
      page.close();
    } finally {
      inspector.close();
      show.close();
    }
  }

  /** A fountain is selected, because a particle would soon die and leave nothing to read. */
  private List<String> reads() {
    DynamicWorld door = DynamicWorld.of(show.world());
    Entity fountain = door.query(List.of(door.type("Emitter")), List.of()).entities().get(0);
    String id = fountain.index() + "v" + fountain.version();
    String selection = "entity?entity=" + id;
    return switch (use) {
      case NO_PAGE, HISTORY_EVERY_TICK, HISTORY_EVERY_30 -> List.of();
      case PERFORMANCE -> List.of("status", selection, "ticks?schedule=0", "trends");
      case ENTITIES -> List.of("status", selection, "entities");
      case ENTITIES_FILTERED_AND_SORTED ->
          List.of(
              "status",
              selection,
              "entities?without=Ash&where=Lifetime.secondsLeft%3E0.5&sort=Position.y");
      case MAP ->
          List.of(
              "status",
              selection,
              "map?x=Position.x&y=Position.y&colour=Lifetime.secondsLeft&selected=" + id);
    };
  }
}
