package dev.colonnade.internal.query;

import dev.colonnade.internal.util.Growth;
import java.util.Arrays;

/** Handles sorted by a key and then by slot, by a radix sort in memory that is kept for reuse. */
final class HandleOrder {
  private static final int DIGITS = 256;

  private final int[] counts = new int[DIGITS];
  private long[] handles = new long[0];
  private long[] keys = new long[0];
  private long[] spareHandles = new long[0];
  private long[] spareKeys = new long[0];
  private int size;
  private volatile long claimedIn = -1;

  /**
   * Claims and empties this, unless a walk that began since the last sync point may be using it.
   */
  boolean claim(long epoch) {
    if (claimedIn == epoch) {
      return false;
    }
    claimedIn = epoch;
    size = 0;
    return true;
  }

  void release() {
    claimedIn = -1;
  }

  int size() {
    return size;
  }

  long handle(int position) {
    return handles[position];
  }

  /** {@return a key that sorts as a double does, with NaN last} */
  static long keyOf(double value) {
    // Adding zero makes -0.0 tie with 0.0.
    long bits = Double.doubleToLongBits(value + 0.0);
    return bits ^ (bits >> 63 & Long.MAX_VALUE);
  }

  void add(long handle, long key) {
    handles = Growth.fit(handles, size + 1);
    keys = Growth.fit(keys, size + 1);
    // The digits sort as unsigned.
    keys[size] = key ^ Long.MIN_VALUE;
    handles[size++] = handle;
  }

  void sort() {
    spareHandles = Growth.fit(spareHandles, size);
    spareKeys = Growth.fit(spareKeys, size);
    sortBy(false, Integer.SIZE);
    sortBy(true, 0);
  }

  private void sortBy(boolean byKey, int lowestBit) {
    long[] values = byKey ? keys : handles;
    long varying = 0;
    for (int i = 1; i < size; i++) {
      varying |= values[i] ^ values[0];
    }
    varying &= -1L << lowestBit;
    while (varying != 0) {
      int shift = Long.numberOfTrailingZeros(varying);
      pass(byKey ? keys : handles, shift);
      varying &= ~((DIGITS - 1L) << shift);
    }
  }

  private void pass(long[] values, int shift) {
    Arrays.fill(counts, 0);
    for (int i = 0; i < size; i++) {
      counts[(int) (values[i] >>> shift) & (DIGITS - 1)]++;
    }
    for (int digit = 0, start = 0; digit < DIGITS; digit++) {
      int count = counts[digit];
      counts[digit] = start;
      start += count;
    }
    long[] sortedHandles = spareHandles;
    long[] sortedKeys = spareKeys;
    for (int i = 0; i < size; i++) {
      int at = counts[(int) (values[i] >>> shift) & (DIGITS - 1)]++;
      sortedHandles[at] = handles[i];
      sortedKeys[at] = keys[i];
    }
    spareHandles = handles;
    spareKeys = keys;
    handles = sortedHandles;
    keys = sortedKeys;
  }
}
