package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import dev.colonnade.EntityList;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.benchmarks.colonnade.Motion.Mover;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;
import dev.colonnade.benchmarks.handwritten.MoverArrays;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.MoverWorkloads;
import dev.colonnade.benchmarks.workload.Workload;

/** Each way to move every entity of a world. */
public final class Iteration {
  private Iteration() {}

  public static Workload forEach(int count) {
    return system(Bodies.newWorld(count), MovementSystems.move());
  }

  public static Workload notInlinedRecord(int count) {
    return system(Bodies.newWorld(count), MovementSystems.moveByRecord());
  }

  public static Workload notInlinedView(int count) {
    return system(Bodies.newWorld(count), MovementSystems.moveByView());
  }

  static Workload system(MotionWorld world, SystemTask task) {
    return new Ticking(Schedule.of(world, task), () -> Bodies.digest(world));
  }

  public static Workload batches(int count) {
    return batchesOf(Bodies.newWorld(count));
  }

  static Workload batchesOf(MotionWorld world) {
    MoverQuery movers = new MoverQuery(world);
    return Actions.of(() -> moveBatches(movers), () -> Bodies.digest(world));
  }

  private static void moveBatches(MoverQuery movers) {
    for (MoverQuery.Batch batch : movers.batches()) {
      PositionColumns p = batch.position();
      VelocityColumns v = batch.velocity();
      MoverArrays.move(p.x(), p.y(), p.z(), v.x(), v.y(), v.z(), batch.from(), batch.to());
    }
  }

  public static Workload cursor(int count) {
    return cursorOf(Bodies.newWorld(count));
  }

  /** Returns a loop that has to pass from one table to another, which keeps a call in it. */
  public static Workload cursorOverTwoTables(int count) {
    SwitchesWorld world = SwitchesWorld.create();
    EntityList movers = Bodies.fill(world, count);
    for (int i = 0; i < count / 2; i++) {
      world.addAwakeTag(movers.get(i));
    }
    world.sync();
    return cursorOf(world);
  }

  private static Workload cursorOf(MotionWorld world) {
    MoverQuery movers = new MoverQuery(world);
    return Actions.of(() -> moveEach(movers), () -> Bodies.digest(world));
  }

  private static void moveEach(MoverQuery movers) {
    for (Mover mover : movers) {
      PositionRef p = mover.position();
      Velocity v = mover.velocity();
      p.set(p.x() + v.x() * DELTA, p.y() + v.y() * DELTA, p.z() + v.z() * DELTA);
    }
  }

  /** Returns the plain loop over a world's own arrays, which have the same size and alignment. */
  public static Workload handWritten(int count) {
    return arraysOf(Bodies.newWorld(count));
  }

  static Workload arraysOf(MotionWorld world) {
    MoverQuery.Batch batch = new MoverQuery(world).batches().iterator().next();
    PositionColumns p = batch.position();
    VelocityColumns v = batch.velocity();
    MoverArrays arrays =
        new MoverArrays(
            new float[][] {p.x(), p.y(), p.z()}, new float[][] {v.x(), v.y(), v.z()}, batch.to());
    // Holding the world keeps what lies between its arrays, so a collection packs them alike.
    return Actions.of(arrays::step, () -> Bodies.digest(world));
  }

  /** Returns movers in a world that has given back its unused memory. */
  public static Workload trimmed(int count) {
    MotionWorld world = MotionWorld.create();
    Workload workload =
        MoverWorkloads.iterate(limit -> new ColonnadeMovers(world, world.commands())).apply(count);
    world.trim();
    return workload;
  }
}
