package dev.colonnade.benchmarks.workload;

import java.util.stream.IntStream;

/**
 * The data of the small game. There are six stats, each a value and a rate. An entity has three of
 * them and may have a shield, which makes 40 archetypes. For each of the 30 ordered pairs of stats,
 * a system draws the first towards the second; {@code SmallGameSources} writes those.
 */
public final class SmallGameRules {
  public static final int ENTITIES = 1000;
  public static final int STATS = 6;

  private static final int[] KINDS =
      IntStream.range(0, 1 << STATS).filter(stats -> Integer.bitCount(stats) == 3).toArray();

  private SmallGameRules() {}

  /** Returns the stats of the entity with a number, as a bit for each. */
  public static int stats(int number) {
    return KINDS[number % KINDS.length];
  }

  public static boolean hasStat(int number, int stat) {
    return (stats(number) >> stat & 1) != 0;
  }

  public static float firstValue(int number, int stat) {
    return (float) (1 + (number + 17 * stat) % 100);
  }

  public static float rate(int number) {
    return (float) (1 + number % 3);
  }
}
