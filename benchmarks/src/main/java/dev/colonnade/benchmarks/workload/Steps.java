package dev.colonnade.benchmarks.workload;

import java.util.function.Consumer;

/** A workload made of two actions on a world of movers. */
record Steps(MoverWorld world, Consumer<MoverWorld> there, Consumer<MoverWorld> back)
    implements Workload {
  @Override
  public void step() {
    there.accept(world);
  }

  @Override
  public void undo() {
    back.accept(world);
  }

  @Override
  public long digest() {
    return world.digest();
  }

  @Override
  public Object storage() {
    return world.storage();
  }
}
