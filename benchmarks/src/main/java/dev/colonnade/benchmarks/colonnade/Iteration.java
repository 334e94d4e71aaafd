package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Schedule;
import dev.colonnade.benchmarks.workload.MoverWorkloads;
import dev.colonnade.benchmarks.workload.Workload;

/** Movers in one table, moved by a system. */
public final class Iteration {
  private Iteration() {}

  public static Workload forEach(int count) {
    return moving(Bodies.newWorld(count));
  }

  /** Returns movers in a world that has given back its unused memory. */
  public static Workload trimmed(int count) {
    MotionWorld world = MotionWorld.create();
    Workload workload =
        MoverWorkloads.iterate(limit -> new ColonnadeMovers(world, world.commands())).apply(count);
    world.trim();
    return workload;
  }

  static Workload moving(MotionWorld world) {
    return new Ticking(Schedule.of(world, MovementSystems.move()), () -> Bodies.digest(world));
  }
}
