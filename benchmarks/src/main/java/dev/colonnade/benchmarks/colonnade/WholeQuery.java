package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.EntityList;
import dev.colonnade.benchmarks.colonnade.Motion.Health;
import dev.colonnade.benchmarks.colonnade.Motion.Mover;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Workload;

/** Work on all the matches of a query at once. */
public final class WholeQuery {
  private static final Health HEALTH = new Health(100);

  private WholeQuery() {}

  /** Adds and removes a component. The destination is empty, so the table hands its arrays over. */
  public static Workload addRemove(int count) {
    return addRemove(Bodies.newWorld(count));
  }

  /** Is {@link #addRemove(int)} with hooks on a component that the entities keep. */
  public static Workload addRemoveBesideHooks(int count) {
    MotionWorld world = Bodies.newWorld(count);
    world.onAddVelocity((entity, value) -> {});
    world.onRemoveVelocity((entity, old) -> {});
    return addRemove(world);
  }

  private static Workload addRemove(MotionWorld world) {
    MoverQuery movers = new MoverQuery(world);
    return new Actions(
        () -> world.add(movers, HEALTH),
        () -> world.removeHealth(movers),
        () -> Bodies.digest(world));
  }

  /**
   * Makes the changes of {@link #addRemove(int)} with a command for each entity, in a local buffer.
   */
  public static Workload addRemoveEach(int count) {
    MotionWorld world = MotionWorld.create();
    EntityList handles = Bodies.fill(world, count);
    MotionCommands commands = world.createLocalCommands();
    return new Actions(
        () -> {
          for (int i = 0; i < count; i++) {
            commands.add(handles.get(i), HEALTH);
          }
          world.apply(commands);
        },
        () -> {
          for (int i = 0; i < count; i++) {
            commands.removeHealth(handles.get(i));
          }
          world.apply(commands);
        },
        () -> Bodies.digest(world));
  }

  /** Refills a snapshot of all movers. */
  public static Workload snapshot(int count) {
    MotionWorld world = MotionWorld.create();
    MoverQuery movers = new MoverQuery(world);
    MoverQuery.Snapshot snapshot = movers.snapshot();
    Bodies.fill(world, count);
    return Actions.of(() -> movers.snapshot(snapshot), () -> digest(snapshot));
  }

  private static long digest(MoverQuery.Snapshot snapshot) {
    long sum = 0;
    for (Mover mover : snapshot) {
      sum += Bodies.digest(mover.position().get(), mover.velocity(), Digest.ABSENT);
    }
    return sum;
  }
}
