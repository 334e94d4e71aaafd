package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.CrowdRules.ARRIVED;
import static dev.colonnade.benchmarks.workload.CrowdRules.DRAG;
import static dev.colonnade.benchmarks.workload.CrowdRules.MAX_FORCE;
import static dev.colonnade.benchmarks.workload.CrowdRules.SIZE;
import static dev.colonnade.benchmarks.workload.CrowdRules.SLOWING_RADIUS;

import dev.colonnade.ForEach;
import dev.colonnade.Time;

/** A system whose body is too large for HotSpot to inline. */
final class Steering {
  private Steering() {}

  @ForEach
  static void steer(PositionRef p, VelocityRef v, GoalRef goal, Time time) {
    float dt = time.delta();
    float dx = goal.x() - p.x();
    float dy = goal.y() - p.y();
    float dz = goal.z() - p.z();
    float distance = (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
    if (distance < ARRIVED) {
      goal.x(SIZE - goal.x());
      goal.y(SIZE - goal.y());
      return;
    }
    float pace = goal.speed() / (distance < SLOWING_RADIUS ? SLOWING_RADIUS : distance);
    float ax = dx * pace - v.x();
    float ay = dy * pace - v.y();
    float az = dz * pace - v.z();
    float forceSquared = ax * ax + ay * ay + az * az;
    if (forceSquared > MAX_FORCE * MAX_FORCE) {
      float limit = MAX_FORCE / (float) Math.sqrt(forceSquared);
      ax *= limit;
      ay *= limit;
      az *= limit;
    }
    float vx = (v.x() + ax * dt) * DRAG;
    float vy = (v.y() + ay * dt) * DRAG;
    float vz = (v.z() + az * dt) * DRAG;
    float x = p.x() + vx * dt;
    float y = p.y() + vy * dt;
    float z = p.z() + vz * dt;
    if (x < 0 || x > SIZE) {
      vx = -vx;
      x = p.x();
    }
    if (y < 0 || y > SIZE) {
      vy = -vy;
      y = p.y();
    }
    if (z < 0 || z > SIZE) {
      vz = -vz;
      z = p.z();
    }
    v.set(vx, vy, vz);
    p.set(x, y, z);
  }
}
