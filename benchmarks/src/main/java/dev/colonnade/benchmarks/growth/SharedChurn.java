package dev.colonnade.benchmarks.growth;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import java.util.concurrent.TimeUnit;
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

/** Loops that give each new entity a shared value of its own, and so a table. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 20)
@Measurement(iterations = 20)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class SharedChurn {
  @Component
  record Height(float metres) {}

  @Component(shared = true)
  record Cell(long key) {}

  @Bundle
  record Tile(Height height, Cell cell) {}

  @Schema(Tile.class)
  interface Terrain {}

  @Query
  interface Tiles {
    Entity entity();

    Cell cell();
  }

  @Param({"10000", "100000"})
  public int entities;

  private TerrainWorld world;

  /** Collects the last world, which would otherwise be charged to this one. */
  @Setup(Level.Iteration)
  public void create() {
    world = TerrainWorld.create();
    System.gc();
  }

  @Benchmark
  public int firstAfterEach() {
    TilesQuery tiles = new TilesQuery(world);
    int found = 0;
    for (int i = 0; i < entities; i++) {
      spawn(i);
      found += tiles.first() == null ? 0 : 1;
    }
    return found;
  }

  @Benchmark
  public void gridOfNumberedKeys() {
    spawnGrid(side());
  }

  @Benchmark
  public void gridOfPackedKeys() {
    spawnGrid(1L << 32);
  }

  private void spawnGrid(long stride) {
    int side = side();
    for (int i = 0; i < entities; i++) {
      spawn(i / side * stride + i % side);
    }
  }

  private int side() {
    return (int) Math.sqrt(entities);
  }

  private void spawn(long key) {
    world.spawn(new Tile(new Height(0), new Cell(key)));
  }
}
