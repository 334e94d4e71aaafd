package dev.colonnade.tests.manual;

import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Time;

/** The systems of docs/systems.md besides those of its first example. */
final class Shapes {
  private Shapes() {}

  // @start region=parallel-system
  @ForEach(parallel = true)
  static void fall(VelocityRef velocity, Time time) {
    velocity.y(velocity.y() - 10 * time.delta());
  }

  // @end

  // @start region=handle-view
  @ForEach
  static void reap(HandleView self, HealthView health, GameCommands commands) {
    if (health.points() <= 0) {
      commands.destroy(self.get());
    }
  }

  // @end

  // @start region=batch-system
  @ForEach(parallel = true)
  static void glide(MoverQuery.Batch batch, Time time) {
    float[] x = batch.position().x();
    float[] speed = batch.velocity().x();
    for (int row = batch.from(); row < batch.to(); row++) {
      x[row] += speed[row] * time.delta();
    }
  }

  // @end

  // @start region=keyed-random
  @ForEach
  static void wobble(VelocityRef velocity, KeyedRandom random) {
    velocity.x(velocity.x() + random.nextFloat(-1, 1));
  }
  // @end
}
