package dev.colonnade.benchmarks.handwritten;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Start;
import dev.colonnade.benchmarks.workload.Workload;

/** The loop that one would write without an entity-component system. */
public final class MoverArrays implements Workload {
  private final float[][] position;
  private final float[][] velocity;
  private final int count;

  /** Works on the first {@code count} rows of three arrays of positions and three of velocities. */
  public MoverArrays(float[][] position, float[][] velocity, int count) {
    this.position = position;
    this.velocity = velocity;
    this.count = count;
  }

  /** Returns the workload on new arrays of exactly the length needed. */
  public static MoverArrays allocate(int count) {
    float[][] position = new float[3][count];
    float[][] velocity = new float[3][count];
    for (int i = 0; i < count; i++) {
      position[0][i] = Start.x(i);
      position[1][i] = Start.y(i);
      position[2][i] = Start.z(i);
      velocity[0][i] = Start.vx(i);
      velocity[1][i] = Start.vy(i);
      velocity[2][i] = Start.vz(i);
    }
    return new MoverArrays(position, velocity, count);
  }

  /** Moves a range of rows. The walk over batches calls this too, so that the loops are equal. */
  public static void move(
      float[] x, float[] y, float[] z, float[] vx, float[] vy, float[] vz, int from, int to) {
    for (int i = from; i < to; i++) {
      x[i] += vx[i] * DELTA;
      y[i] += vy[i] * DELTA;
      z[i] += vz[i] * DELTA;
    }
  }

  @Override
  public void step() {
    move(position[0], position[1], position[2], velocity[0], velocity[1], velocity[2], 0, count);
  }

  @Override
  public long digest() {
    float[][] p = position;
    float[][] v = velocity;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += Digest.of(p[0][i], p[1][i], p[2][i], v[0][i], v[1][i], v[2][i], Digest.ABSENT);
    }
    return sum;
  }
}
