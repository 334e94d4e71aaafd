package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** Distance per second. */
@Component
public record Velocity(float x, float y) {
  public static final Velocity STILL = new Velocity(0, 0);

  /** Uses StrictMath, as all the rules do, so that a save plays on alike on every machine. */
  public static Velocity toward(double angle, double speed) {
    return new Velocity(
        (float) (speed * StrictMath.cos(angle)), (float) (speed * StrictMath.sin(angle)));
  }
}
