package dev.colonnade.examples.particles;

import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Time;
import dev.colonnade.examples.particles.Show.Emitter;
import dev.colonnade.examples.particles.Show.Lifetime;
import dev.colonnade.examples.particles.Show.Particle;
import dev.colonnade.examples.particles.Show.Position;
import dev.colonnade.examples.particles.Show.Velocity;

/** Systems that spawn and destroy particles. */
final class Lifecycle {
  private Lifecycle() {}

  @ForEach
  static void emit(
      Position nozzle, Emitter emitter, Time time, KeyedRandom random, ShowCommands commands) {
    double sway = 0.035 * Math.sin(time.elapsed() * 2.4) * Math.signum(emitter.angle());
    for (int i = 0; i < emitter.perTick(); i++) {
      double angle = emitter.angle() + sway + scatter(random, 0.05);
      double speed = emitter.speed() * (1 + scatter(random, 0.03));
      // JDK 17 optimises these records away only if they are made before the bundle.
      Velocity velocity =
          new Velocity((float) (speed * Math.sin(angle)), (float) (speed * Math.cos(angle)));
      Lifetime lifetime = new Lifetime((float) (3.6 + scatter(random, 1)));
      commands.spawn(new Particle(nozzle, velocity, lifetime));
    }
  }

  @ForEach
  static void expire(HandleView self, LifetimeRef lifetime, Time time, ShowCommands commands) {
    lifetime.secondsLeft(lifetime.secondsLeft() - time.delta());
    if (lifetime.secondsLeft() <= 0) {
      commands.destroy(self.get());
    }
  }

  private static double scatter(KeyedRandom random, double range) {
    return range * (random.nextDouble() + random.nextDouble() - 1);
  }
}
