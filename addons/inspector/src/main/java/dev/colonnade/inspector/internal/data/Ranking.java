package dev.colonnade.inspector.internal.data;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds one page of a sorted list in linear time, without sorting the rest. */
final class Ranking {
  private static final int SAMPLE = 64;
  private static final int MARGIN = 3;

  /** Several times the largest page, so that there is always something to cut away. */
  private static final int FEW_ENOUGH_TO_SORT = 600;

  private final IntBinaryOperator order;
  private final SplittableRandom random = new SplittableRandom(0);

  /** The positions that may yet be on the page. Null stands for all. */
  private int @Nullable [] candidates;

  private int count;
  private int from;
  private int to;

  private Ranking(int count, int from, int to, IntBinaryOperator order) {
    this.count = count;
    this.from = from;
    this.to = to;
    this.order = order;
  }

  /** {@return the positions that have some ranks, in order} No two may compare as equal. */
  static List<Integer> between(int count, int from, int to, IntBinaryOperator order) {
    Ranking ranking = new Ranking(count, from, to, order);
    while (ranking.count > FEW_ENOUGH_TO_SORT) {
      ranking.cut();
    }
    return ranking.sorted(IntStream.range(0, ranking.count)).subList(ranking.from, ranking.to);
  }

  /** Drops what lies past a pivot on the page's longer side, unless the pivot proves too near. */
  private void cut() {
    boolean keepsLow = from < count - to;
    int needed = keepsLow ? to : count - from;
    int quantile = (int) Math.min(SAMPLE - 1, (long) needed * SAMPLE / count + MARGIN);
    int pivot =
        sorted(random.ints(SAMPLE, 0, count)).get(keepsLow ? quantile : SAMPLE - 1 - quantile);
    int[] kept = new int[SAMPLE];
    int size = 0;
    for (int i = 0; i < count; i++) {
      int comparison = order.applyAsInt(candidate(i), pivot);
      if (keepsLow ? comparison <= 0 : comparison >= 0) {
        kept = size < kept.length ? kept : Arrays.copyOf(kept, 2 * size);
        kept[size++] = candidate(i);
      }
    }
    if (size >= needed) {
      int droppedBefore = keepsLow ? 0 : count - size;
      from -= droppedBefore;
      to -= droppedBefore;
      count = size;
      candidates = kept;
    }
  }

  private List<Integer> sorted(IntStream indexes) {
    return indexes.map(this::candidate).boxed().sorted(order::applyAsInt).toList();
  }

  private int candidate(int index) {
    return candidates == null ? index : candidates[index];
  }
}
