package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.benchmarks.colonnade.Motion.Body;
import dev.colonnade.benchmarks.colonnade.Motion.Mover;
import dev.colonnade.benchmarks.colonnade.Motion.Position;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;
import dev.colonnade.benchmarks.workload.Digest;

/** Sets up worlds of movers and hashes them, off the clock. */
final class Bodies {
  private Bodies() {}

  static MotionWorld newWorld(int count) {
    MotionWorld world = MotionWorld.create();
    fill(world, count);
    return world;
  }

  /** Spawns and settles movers, and returns their handles. */
  static EntityList fill(MotionWorld world, int count) {
    EntityList handles = new EntityList();
    for (int number = 0; number < count; number++) {
      handles.add(world.spawn(Body.start(number)));
    }
    world.sync();
    return handles;
  }

  static long digest(MotionWorld world) {
    long sum = 0;
    for (Mover mover : new MoverQuery(world)) {
      sum += digest(world, mover.entity());
    }
    return sum;
  }

  static long digest(MotionWorld world, Entity entity) {
    float health = world.hasHealth(entity) ? world.getHealth(entity).points() : Digest.ABSENT;
    return digest(world.getPosition(entity), world.getVelocity(entity), health);
  }

  static long digest(Position p, Velocity v, float health) {
    return Digest.of(p.x(), p.y(), p.z(), v.x(), v.y(), v.z(), health);
  }
}
