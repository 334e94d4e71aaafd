package dev.colonnade.benchmarks.peer.artemis;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import dev.colonnade.benchmarks.peer.artemis.Components.Position;
import dev.colonnade.benchmarks.peer.artemis.Components.Velocity;

/** Adds velocity to position. */
final class MoveSystem extends ArrayLoopSystem {
  MoveSystem() {
    super(Aspect.all(Position.class, Velocity.class));
  }

  @Override
  void loop(int[] ids, int count) {
    ComponentMapper<Position> positions = world.getMapper(Position.class);
    ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    for (int i = 0; i < count; i++) {
      Position p = positions.get(ids[i]);
      Velocity v = velocities.get(ids[i]);
      p.x += v.x * DELTA;
      p.y += v.y * DELTA;
      p.z += v.z * DELTA;
    }
  }
}
