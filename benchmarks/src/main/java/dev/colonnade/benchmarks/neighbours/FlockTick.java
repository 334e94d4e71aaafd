package dev.colonnade.benchmarks.neighbours;

import dev.colonnade.Checkpoint;
import dev.colonnade.World;
import dev.colonnade.examples.flocking.Flock;
import java.io.IOException;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A tick of the flocking example, and of the peer. Flocks grow denser as they fly, so each side
 * repeats the same few ticks from one starting state.
 */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init")
public class FlockTick {
  private static final int TICKS = 3;

  /** The example half-way through its run, and scattered flocks with as many birds to a cell. */
  public enum Sky {
    EXAMPLE(12_000, 960, 540, 150),
    BIRDS_100K(100_000, 2_775, 1_560, 0),
    BIRDS_1M(1_000_000, 8_775, 4_935, 0);

    private final int birds;
    private final int width;
    private final int height;
    private final int ticksFlown;

    Sky(int birds, int width, int height, int ticksFlown) {
      this.birds = birds;
      this.width = width;
      this.height = height;
      this.ticksFlown = ticksFlown;
    }
  }

  @Param public Sky sky = Sky.EXAMPLE;

  @Param("1")
  public int workers;

  private Flock flock;
  private HandFlock peer;
  private Checkpoint flockStart;
  private Checkpoint peerStart;

  @Setup
  public void scatter() throws IOException {
    System.setProperty("sky.width", Integer.toString(sky.width));
    System.setProperty("sky.height", Integer.toString(sky.height));
    flock = new Flock(sky.birds, sky.width, sky.height, workers);
    for (int tick = 0; tick < sky.ticksFlown; tick++) {
      flock.tick();
    }
    peer = new HandFlock(flock.world(), workers);
    flockStart = flock.world().checkpoint();
    peerStart = peer.world.checkpoint();
  }

  @TearDown
  public void close() {
    flock.close();
    peer.close();
  }

  @Benchmark
  @OperationsPerInvocation(TICKS)
  public World spatial() {
    flock.world().restore(flockStart);
    for (int tick = 0; tick < TICKS; tick++) {
      flock.tick();
    }
    return flock.world();
  }

  @Benchmark
  @OperationsPerInvocation(TICKS)
  public World handWritten() {
    peer.world.restore(peerStart);
    for (int tick = 0; tick < TICKS; tick++) {
      peer.tick();
    }
    return peer.world;
  }
}
