package dev.colonnade.internal.util;

import java.util.Arrays;

/** Handles sorted by some keys and then by slot, by a radix sort in memory that is reused. */
public final class HandleOrder {
  private static final int DIGITS = 256;

  /** The handles as they were added. Each key has a list in the same order. */
  public final LongList handles = new LongList();

  private final int[] counts = new int[DIGITS];
  private LongList[] keys = new LongList[0];
  private int keyCount;
  // Positions in those lists, in the order so far, each beside the value that is being sorted by.
  private int[] positions = new int[0];
  private long[] values = new long[0];
  private int[] sparePositions = new int[0];
  private long[] spareValues = new long[0];
  private volatile long claimedIn = -1;

  /**
   * Claims and empties this, unless a walk that began since the last sync point may be using it.
   */
  public boolean claim(long epoch, int keysOfEach) {
    if (claimedIn == epoch) {
      return false;
    }
    claimedIn = epoch;
    if (keys.length < keysOfEach) {
      LongList[] more = new LongList[keysOfEach];
      Arrays.setAll(more, key -> key < keys.length ? keys[key] : new LongList());
      keys = more;
    }
    keyCount = keysOfEach;
    handles.clear();
    for (LongList key : keys) {
      key.clear();
    }
    return true;
  }

  public void release() {
    claimedIn = -1;
  }

  public int size() {
    return handles.size();
  }

  /** {@return a handle, once they have been sorted} */
  public long handle(int rank) {
    return values[rank];
  }

  /** {@return where in {@link #handles} a handle is, once they have been sorted} */
  public int position(int rank) {
    return positions[rank];
  }

  /** Makes room to sort some handles that have no keys. */
  public void reserve(int size) {
    handles.reserve(size - size());
    positions = Growth.fit(positions, size);
    values = Growth.fit(values, size);
    sparePositions = Growth.fit(sparePositions, size);
    spareValues = Growth.fit(spareValues, size);
  }

  /** {@return a key that sorts as a double does, with NaN last} */
  public static long keyOf(double value) {
    // Adding zero makes -0.0 tie with 0.0.
    long bits = Double.doubleToLongBits(value + 0.0);
    return bits ^ (bits >> 63 & Long.MAX_VALUE);
  }

  public void addKey(int key, long value) {
    // The digits sort as unsigned.
    keys[key].add(value ^ Long.MIN_VALUE);
  }

  // Each sort is stable, so the last one decides and the earlier ones break its ties.
  public void sort() {
    int size = size();
    reserve(size);
    for (int i = 0; i < size; i++) {
      positions[i] = i;
    }
    sortBy(handles, Integer.SIZE);
    for (int key = keyCount - 1; key >= 0; key--) {
      sortBy(keys[key], 0);
    }
    gather(handles);
  }

  private void sortBy(LongList list, int lowestBit) {
    long varying = gather(list) & -1L << lowestBit;
    while (varying != 0) {
      int shift = Long.numberOfTrailingZeros(varying);
      pass(shift);
      varying &= ~((DIGITS - 1L) << shift);
    }
  }

  /** Copies a list to the values, in the order so far, and returns the bits that vary. */
  private long gather(LongList list) {
    long[] source = list.array();
    long varying = 0;
    for (int i = 0, size = size(); i < size; i++) {
      values[i] = source[positions[i]];
      varying |= values[i] ^ source[0];
    }
    return varying;
  }

  private void pass(int shift) {
    int size = size();
    Arrays.fill(counts, 0);
    for (int i = 0; i < size; i++) {
      counts[(int) (values[i] >>> shift) & (DIGITS - 1)]++;
    }
    for (int digit = 0, start = 0; digit < DIGITS; digit++) {
      int count = counts[digit];
      counts[digit] = start;
      start += count;
    }
    int[] sortedPositions = sparePositions;
    long[] sortedValues = spareValues;
    for (int i = 0; i < size; i++) {
      int at = counts[(int) (values[i] >>> shift) & (DIGITS - 1)]++;
      sortedPositions[at] = positions[i];
      sortedValues[at] = values[i];
    }
    sparePositions = positions;
    spareValues = values;
    positions = sortedPositions;
    values = sortedValues;
  }
}
