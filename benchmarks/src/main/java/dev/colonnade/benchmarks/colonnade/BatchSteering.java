package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.CrowdRules.ARRIVED;
import static dev.colonnade.benchmarks.workload.CrowdRules.DRAG;
import static dev.colonnade.benchmarks.workload.CrowdRules.MAX_FORCE;
import static dev.colonnade.benchmarks.workload.CrowdRules.SIZE;
import static dev.colonnade.benchmarks.workload.CrowdRules.SLOWING_RADIUS;

import dev.colonnade.ForEach;
import dev.colonnade.Time;
import dev.colonnade.benchmarks.workload.Workload;

/** The body of {@link Steering} as a batch system. */
public final class BatchSteering {
  private BatchSteering() {}

  @ForEach
  static void steer(BoidQuery.Batch batch, Time time) {
    float dt = time.delta();
    float[] positionX = batch.position().x();
    float[] positionY = batch.position().y();
    float[] positionZ = batch.position().z();
    float[] velocityX = batch.velocity().x();
    float[] velocityY = batch.velocity().y();
    float[] velocityZ = batch.velocity().z();
    float[] goalX = batch.goal().x();
    float[] goalY = batch.goal().y();
    float[] goalZ = batch.goal().z();
    float[] speed = batch.goal().speed();
    for (int i = batch.from(); i < batch.to(); i++) {
      float dx = goalX[i] - positionX[i];
      float dy = goalY[i] - positionY[i];
      float dz = goalZ[i] - positionZ[i];
      float distance = (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
      if (distance < ARRIVED) {
        goalX[i] = SIZE - goalX[i];
        goalY[i] = SIZE - goalY[i];
        continue;
      }
      float pace = speed[i] / (distance < SLOWING_RADIUS ? SLOWING_RADIUS : distance);
      float ax = dx * pace - velocityX[i];
      float ay = dy * pace - velocityY[i];
      float az = dz * pace - velocityZ[i];
      float forceSquared = ax * ax + ay * ay + az * az;
      if (forceSquared > MAX_FORCE * MAX_FORCE) {
        float limit = MAX_FORCE / (float) Math.sqrt(forceSquared);
        ax *= limit;
        ay *= limit;
        az *= limit;
      }
      float vx = (velocityX[i] + ax * dt) * DRAG;
      float vy = (velocityY[i] + ay * dt) * DRAG;
      float vz = (velocityZ[i] + az * dt) * DRAG;
      float x = positionX[i] + vx * dt;
      float y = positionY[i] + vy * dt;
      float z = positionZ[i] + vz * dt;
      if (x < 0 || x > SIZE) {
        vx = -vx;
        x = positionX[i];
      }
      if (y < 0 || y > SIZE) {
        vy = -vy;
        y = positionY[i];
      }
      if (z < 0 || z > SIZE) {
        vz = -vz;
        z = positionZ[i];
      }
      velocityX[i] = vx;
      velocityY[i] = vy;
      velocityZ[i] = vz;
      positionX[i] = x;
      positionY[i] = y;
      positionZ[i] = z;
    }
  }

  public static Workload ticking(int count) {
    return ColonnadeCrowd.ticking(count, BatchSteeringSystems.steer());
  }
}
