package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.ForEach;
import dev.colonnade.Time;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;
import org.openjdk.jmh.annotations.CompilerControl;

/** {@code position += velocity * dt}, as systems. */
final class Movement {
  private Movement() {}

  @ForEach
  static void move(PositionRef p, Velocity v, Time time) {
    float dt = time.delta();
    p.set(p.x() + v.x() * dt, p.y() + v.y() * dt, p.z() + v.z() * dt);
  }

  // These two stand for bodies that are too large to inline, without the large body's own cost.

  @ForEach
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  static void moveByRecord(PositionRef p, Velocity v, Time time) {
    move(p, v, time);
  }

  @ForEach
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  static void moveByView(PositionRef p, VelocityView v, Time time) {
    move(p, v.get(), time);
  }
}
