package dev.colonnade.benchmarks.handwritten;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Start;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.function.IntFunction;

/** Moves a crowd with the loop that one would write without an entity-component system. */
public final class CrowdArrays implements Workload {
  private final float[] x;
  private final float[] y;
  private final float[] z;
  private final float[] vx;
  private final float[] vy;
  private final float[] vz;

  public CrowdArrays(int count) {
    x = column(count, Start::x);
    y = column(count, Start::y);
    z = column(count, Start::z);
    vx = column(count, Start::vx);
    vy = column(count, Start::vy);
    vz = column(count, Start::vz);
  }

  private static float[] column(int count, IntFunction<Float> firstValue) {
    float[] column = new float[count];
    for (int number = 0; number < count; number++) {
      column[number] = firstValue.apply(number);
    }
    return column;
  }

  @Override
  public void step() {
    for (int i = 0; i < x.length; i++) {
      x[i] += vx[i] * DELTA;
      y[i] += vy[i] * DELTA;
      z[i] += vz[i] * DELTA;
    }
  }

  @Override
  public long digest() {
    long sum = 0;
    for (int i = 0; i < x.length; i++) {
      long motion = Digest.of(x[i], y[i], z[i], vx[i], vy[i], vz[i]);
      long goal =
          Digest.of(
              CrowdRules.goalX(i), CrowdRules.goalY(i), CrowdRules.goalZ(i), CrowdRules.speed(i));
      sum += Digest.ofParts(motion, goal, CrowdRules.tags(i), Digest.ABSENT, Digest.ABSENT);
    }
    return sum;
  }
}
