package dev.colonnade.examples.particles;

import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Time;
import dev.colonnade.examples.particles.Show.Ash;
import dev.colonnade.examples.particles.Show.Burning;
import dev.colonnade.examples.particles.Show.Emitter;
import dev.colonnade.examples.particles.Show.Position;
import dev.colonnade.examples.picture.Exposure;

/** Systems that add and remove components, and so change which other systems see a particle. */
final class Fire {
  static final float RING_X = Exposure.WIDTH / 2f;
  static final float RING_Y = 250;
  static final float RING_RADIUS = 105;

  private Fire() {}

  @ForEach(
      without = {Burning.class, Ash.class, Emitter.class},
      parallel = true)
  static void ignite(
      HandleView self, Position position, KeyedRandom random, ShowCommands commands) {
    float dx = position.x() - RING_X;
    float dy = position.y() - RING_Y;
    boolean inRing = Math.abs(dx * dx + dy * dy - RING_RADIUS * RING_RADIUS) < 6 * RING_RADIUS;
    if (inRing && random.nextInt(4) == 0) {
      commands.addBurning(self.get(), random.nextFloat(0.2f, 1.2f));
    }
  }

  @ForEach
  static void burn(HandleView self, BurningRef burning, Time time, ShowCommands commands) {
    burning.fuel(burning.fuel() - time.delta());
    if (burning.fuel() <= 0) {
      commands.removeBurning(self.get());
      commands.addAsh(self.get());
    }
  }

  /** Hot particles lose their speed to a rising, wavering draught. */
  @ForEach(
      anyOf = {Burning.class, Ash.class},
      parallel = true)
  static void rise(Position p, VelocityRef v, Time time, KeyedRandom random) {
    float phase = (float) time.elapsed();
    float draughtX = 26 * wave(p.y() / 110 - phase + wave(p.x() / 170) / 3) + flicker(random);
    float draughtY = 52 + 26 * wave(p.x() / 47 + phase / 2) + flicker(random);
    float grip = 24 * time.delta();
    v.set(v.x() + (draughtX - v.x()) * grip, v.y() + (draughtY - v.y()) * grip);
  }

  private static float flicker(KeyedRandom random) {
    return 110 * (random.nextFloat() - 0.5f);
  }

  /** A cheap stand-in for a sine, with a period of 1. */
  private static float wave(float phase) {
    float t = 2 * (phase - (float) Math.floor(phase)) - 1;
    return 4 * t * (1 - Math.abs(t));
  }
}
