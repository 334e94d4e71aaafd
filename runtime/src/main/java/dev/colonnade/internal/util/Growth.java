package dev.colonnade.internal.util;

import java.util.Arrays;

/** The one policy by which arrays grow. */
public final class Growth {
  private static final int SMALLEST = 8;
  private static final int LARGEST = Integer.MAX_VALUE - 8;

  private Growth() {}

  /** {@return a length that holds {@code needed} elements and keeps appending linear} */
  public static int next(int length, int needed) {
    long doubled = Math.min(2L * length, LARGEST);
    return (int) Math.max(Math.max(doubled, needed), SMALLEST);
  }

  /** {@return the array, or a longer copy if it has fewer than {@code needed} elements} */
  public static int[] fit(int[] array, int needed) {
    return needed <= array.length ? array : Arrays.copyOf(array, next(array.length, needed));
  }

  /** {@return the array, or a longer copy if it has fewer than {@code needed} elements} */
  public static long[] fit(long[] array, int needed) {
    return needed <= array.length ? array : Arrays.copyOf(array, next(array.length, needed));
  }

  /** {@return {@code into}, or a longer array, that starts with the first elements of another} */
  public static int[] copy(int[] from, int count, int[] into) {
    int[] copy = fit(into, count);
    System.arraycopy(from, 0, copy, 0, count);
    return copy;
  }

  /** {@return {@code into}, or a longer array, that starts with the first elements of another} */
  public static long[] copy(long[] from, int count, long[] into) {
    long[] copy = fit(into, count);
    System.arraycopy(from, 0, copy, 0, count);
    return copy;
  }
}
