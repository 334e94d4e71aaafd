package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.ForEach;
import dev.colonnade.Time;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;

/** {@code position += velocity * dt}, as systems. */
final class Movement {
  private Movement() {}

  @ForEach
  static void move(PositionRef p, Velocity v, Time time) {
    float dt = time.delta();
    p.set(p.x() + v.x() * dt, p.y() + v.y() * dt, p.z() + v.z() * dt);
  }

  @ForEach
  static void moveByView(PositionRef p, VelocityView v, Time time) {
    float dt = time.delta();
    p.set(p.x() + v.x() * dt, p.y() + v.y() * dt, p.z() + v.z() * dt);
  }
}
