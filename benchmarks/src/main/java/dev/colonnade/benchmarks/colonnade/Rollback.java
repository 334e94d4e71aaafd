package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Checkpoint;
import dev.colonnade.benchmarks.handwritten.RawColumns;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.Footprint;
import dev.colonnade.benchmarks.workload.Workload;

/** Takes a checkpoint of a world of movers, and restores it. */
public final class Rollback implements Workload {
  private final MotionWorld world;
  private final Checkpoint checkpoint;

  public Rollback(int count) {
    world = Bodies.newWorld(count);
    world.trim();
    checkpoint = world.checkpoint();
  }

  /** Returns a copy, there and back, of as many bytes as a checkpoint of that world holds. */
  public static Workload arrayCopy(int count) {
    Rollback rollback = new Rollback(count);
    long bytes = Footprint.of(rollback.world, rollback.checkpoint) - Footprint.of(rollback.world);
    RawColumns live = new RawColumns(bytes, count).filled();
    RawColumns kept = new RawColumns(bytes, count);
    return new Actions(() -> live.copyTo(kept), () -> kept.copyTo(live), kept::digest);
  }

  @Override
  public void step() {
    world.checkpointInto(checkpoint);
  }

  @Override
  public void undo() {
    world.restore(checkpoint);
  }

  @Override
  public long digest() {
    return Bodies.digest(world);
  }

  @Override
  public Object storage() {
    return world;
  }
}
