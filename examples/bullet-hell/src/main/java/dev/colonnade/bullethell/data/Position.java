package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** A point. The arena's centre is the origin, and y points up. */
@Component
public record Position(float x, float y) {
  public float distanceTo(Position other) {
    float dx = other.x - x;
    float dy = other.y - y;
    return (float) Math.sqrt(dx * dx + dy * dy);
  }

  public float angleTo(Position other) {
    return (float) StrictMath.atan2(other.y - y, other.x - x);
  }

  public Position moved(double angle, double distance) {
    Velocity step = Velocity.toward(angle, distance);
    return new Position(x + step.x(), y + step.y());
  }
}
