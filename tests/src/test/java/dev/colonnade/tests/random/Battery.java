package dev.colonnade.tests.random;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Looks for patterns in a grid of numbers, which is given row by row and whose sides are powers of
 * two. Cells whose places differ in one bit are neighbours along a side, at some distance.
 */
final class Battery {
  static final int SIDE = 128;
  static final int SIZE = SIDE * SIDE;
  private static final int BIRTHDAY_BITS = 20;

  private final List<String> failures = new ArrayList<>();

  private Battery() {}

  /** {@return each check that a grid fails} A line is checked as if it were cut into rows. */
  static List<String> failures(long[] grid) {
    Battery battery = new Battery();
    battery.checkSpread("", grid);
    battery.checkCollisions(grid);
    for (int step = 1; step < grid.length; step *= 2) {
      battery.checkNeighbours(grid, step, step);
    }
    battery.checkNeighbours(grid, SIDE, SIDE + 1);
    battery.checkNeighbours(grid, SIDE, SIDE - 1);
    battery.checkSquares(grid);
    return battery.failures;
  }

  /** {@return each check that finds a link between the numbers of two arrays} */
  static List<String> failures(long[] first, long[] second) {
    Battery battery = new Battery();
    battery.checkPairs("", first, second);
    return battery.failures;
  }

  private void checkSpread(String where, long[] numbers) {
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      int lowest = shift;
      checkByte("uniformity from bit " + shift + where, numbers.length, i -> numbers[i] >>> lowest);
    }
  }

  private void checkCollisions(long[] grid) {
    if (Arrays.stream(grid).distinct().count() < grid.length) {
      failures.add("repeats");
    }
    int days = 1 << BIRTHDAY_BITS;
    double expected = grid.length - days * (1 - Math.pow(1 - 1.0 / days, grid.length));
    for (int shift : new int[] {0, Long.SIZE - BIRTHDAY_BITS}) {
      BitSet seen = new BitSet(days);
      Arrays.stream(grid).forEach(number -> seen.set((int) (number >>> shift) & (days - 1)));
      check(
          "collisions from bit " + shift,
          (grid.length - seen.cardinality() - expected) / Math.sqrt(expected));
    }
  }

  // No cell is in two pairs, or the pairs would not be independent.
  private void checkNeighbours(long[] grid, int clearBit, int step) {
    int[] places =
        IntStream.range(0, grid.length - step)
            .filter(i -> (i & clearBit) == 0 && ((i + step) & clearBit) != 0)
            .toArray();
    checkPairs(
        " at step " + step,
        Arrays.stream(places).mapToLong(i -> grid[i]).toArray(),
        Arrays.stream(places).mapToLong(i -> grid[i + step]).toArray());
  }

  private void checkPairs(String where, long[] first, long[] second) {
    int count = first.length;
    checkByte("high pairs" + where, count, i -> first[i] >>> 60 << 4 | second[i] >>> 60);
    checkByte("low pairs" + where, count, i -> first[i] << 4 | (second[i] & 15));
    checkByte("differences" + where, count, i -> (second[i] - first[i]) >>> 56);
    double products = 0;
    int[] flips = new int[Long.SIZE];
    for (int i = 0; i < count; i++) {
      products += first[i] * 0x1p-63 * second[i] * 0x1p-63;
      for (long rest = first[i] ^ second[i]; rest != 0; rest &= rest - 1) {
        flips[Long.numberOfTrailingZeros(rest)]++;
      }
    }
    check("correlation" + where, 3 * products / Math.sqrt(count));
    double squares =
        Arrays.stream(flips)
            .mapToDouble(each -> Math.pow(Scores.binomial(each, count, 0.5), 2))
            .sum();
    check("avalanche" + where, Scores.chiSquare(squares, Long.SIZE));
  }

  // A generator that only adds or xors a hash of the row and one of the column passes in pairs.
  private void checkSquares(long[] grid) {
    int[] corners = IntStream.range(0, grid.length).filter(i -> (i & (SIDE | 1)) == 0).toArray();
    long[] sums = new long[corners.length];
    long[] xors = new long[corners.length];
    for (int i = 0; i < corners.length; i++) {
      int at = corners[i];
      sums[i] = grid[at] - grid[at + 1] - grid[at + SIDE] + grid[at + SIDE + 1];
      xors[i] = grid[at] ^ grid[at + 1] ^ grid[at + SIDE] ^ grid[at + SIDE + 1];
    }
    checkSpread(" of squares' sums", sums);
    checkSpread(" of squares' xors", xors);
  }

  private void checkByte(String name, int count, IntToLongFunction sample) {
    check(name, Scores.evenness(count, 256, i -> (int) sample.applyAsLong(i) & 255));
  }

  private void check(String name, double score) {
    if (!Scores.isPlausible(score)) {
      failures.add(name + ": " + score);
    }
  }
}
