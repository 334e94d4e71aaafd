package dev.colonnade.tests.random;

import java.util.function.IntUnaryOperator;

/** Statistics, each scaled so that chance gives it a standard normal distribution. */
final class Scores {
  /** Chance passes this, on either side, about once in two million times. */
  static final double LIMIT = 5;

  private Scores() {}

  static boolean isPlausible(double score) {
    return Math.abs(score) < LIMIT;
  }

  /** How unevenly some samples fall into cells. A spread that is too even scores below 0. */
  static double evenness(int samples, int cells, IntUnaryOperator cellOfSample) {
    int[] counts = new int[cells];
    for (int i = 0; i < samples; i++) {
      counts[cellOfSample.applyAsInt(i)]++;
    }
    double expected = (double) samples / cells;
    double sum = 0;
    for (int count : counts) {
      sum += (count - expected) * (count - expected) / expected;
    }
    return chiSquare(sum, cells - 1);
  }

  /** Wilson and Hilferty's approximation. */
  static double chiSquare(double sum, int freedom) {
    double variance = 2.0 / (9 * freedom);
    return (Math.cbrt(sum / freedom) - 1 + variance) / Math.sqrt(variance);
  }

  static double binomial(long hits, int tries, double chance) {
    return (hits - tries * chance) / Math.sqrt(tries * chance * (1 - chance));
  }
}
