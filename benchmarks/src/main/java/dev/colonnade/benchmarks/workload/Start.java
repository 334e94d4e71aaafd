package dev.colonnade.benchmarks.workload;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The first values of the entity with a given number: cheap, so that they hide no cost. */
public final class Start {
  private Start() {}

  public static float x(int number) {
    return (float) (number & 1023);
  }

  public static float y(int number) {
    return (float) (number >>> 10);
  }

  public static float z(int number) {
    return (float) (number & 15);
  }

  public static float vx(int number) {
    return (float) (1 + (number & 7));
  }

  public static float vy(int number) {
    return (float) (2 + (number & 3));
  }

  public static float vz(int number) {
    return (float) (3 + (number & 1));
  }

  /** Returns the numbers below a count in a random order that is the same on every call. */
  public static int[] shuffled(int count) {
    return shuffled(count, 1);
  }

  /** Returns the numbers below a count in the random order of a seed. */
  public static int[] shuffled(int count, int seed) {
    int[] order = IntStream.range(0, count).toArray();
    SplittableRandom random = new SplittableRandom(seed);
    for (int i = count - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      int moved = order[i];
      order[i] = order[other];
      order[other] = moved;
    }
    return order;
  }
}
