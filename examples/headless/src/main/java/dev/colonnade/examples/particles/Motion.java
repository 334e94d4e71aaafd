package dev.colonnade.examples.particles;

import dev.colonnade.ForEach;
import dev.colonnade.Time;
import dev.colonnade.examples.particles.Show.Ash;
import dev.colonnade.examples.particles.Show.Burning;
import dev.colonnade.examples.particles.Show.Velocity;

/** Systems that only write values. Their loops are simple enough to be vectorised. */
final class Motion {
  private static final float GRAVITY = 190;

  private Motion() {}

  @ForEach(without = {Burning.class, Ash.class})
  static void fall(VelocityRef velocity, Time time) {
    velocity.y(velocity.y() - GRAVITY * time.delta());
  }

  @ForEach
  static void move(PositionRef p, Velocity v, Time time) {
    p.set(p.x() + v.x() * time.delta(), p.y() + v.y() * time.delta());
  }
}
