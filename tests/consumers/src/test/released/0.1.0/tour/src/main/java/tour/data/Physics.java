// Frozen with release 0.1.0. Never change this file.
package tour.data;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Run;
import dev.colonnade.Time;
import tour.data.Data.Frozen;
import tour.data.Data.Health;

/** Systems for the included schema. */
public final class Physics {
  private Physics() {}

  @ForEach(without = Frozen.class, parallel = true)
  static void move(PositionRef position, VelocityView velocity, Time time) {
    position.set(
        position.x() + velocity.x() * time.delta(), position.y() + velocity.y() * time.delta());
  }

  @ForEach(parallel = true)
  static void bury(Entity entity, Health health, BaseCommands commands) {
    if (health.points() <= 0) {
      commands.destroy(entity);
    }
  }

  @Run
  static void count(BaseWorld world) {
    world.setScore(world.entityCount());
  }
}
