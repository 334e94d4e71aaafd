package dev.colonnade.spatial;

import java.util.Arrays;

/** Sorts keys, and an item with each, in linear time. Equal keys keep their order. */
final class RadixSort {
  private static final int NARROWEST_DIGIT = 4;
  private static final int WIDEST_DIGIT = 12;

  long[] keys = new long[0];
  int[] items = new int[0];

  private long[] spareKeys = keys;
  private int[] spareItems = items;
  private int[] starts = new int[0];

  /** The number of bits that a value needs. */
  static int bitsOf(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }

  /** Makes room for some keys, and may forget the present ones. */
  void reserve(int capacity) {
    if (keys.length < capacity) {
      keys = new long[capacity];
      items = new int[capacity];
      spareKeys = new long[capacity];
      spareItems = new int[capacity];
      starts = new int[1 << widestDigit(capacity)];
    }
  }

  /** Sorts the first keys, none of which may be negative. */
  void sort(int size) {
    long allBits = 0;
    long descents = 0;
    long previous = 0;
    for (int i = 0; i < size; i++) {
      allBits |= keys[i];
      descents |= keys[i] - previous;
      previous = keys[i];
    }
    if (descents < 0) {
      int bits = bitsOf(allBits);
      int passes = (bits - 1) / widestDigit(size) + 1;
      int width = (bits - 1) / passes + 1;
      for (int shift = 0; shift < bits; shift += width) {
        sortByDigit(size, shift, (1 << width) - 1);
      }
    }
  }

  private static int widestDigit(int size) {
    return Math.max(NARROWEST_DIGIT, Math.min(bitsOf(size), WIDEST_DIGIT));
  }

  private void sortByDigit(int size, int shift, int mask) {
    long[] fromKeys = keys;
    int[] fromItems = items;
    Arrays.fill(starts, 0, mask + 1, 0);
    for (int i = 0; i < size; i++) {
      starts[(int) (fromKeys[i] >>> shift) & mask]++;
    }
    for (int digit = 0, start = 0; digit <= mask; digit++) {
      int count = starts[digit];
      starts[digit] = start;
      start += count;
    }
    keys = spareKeys;
    items = spareItems;
    for (int i = 0; i < size; i++) {
      int to = starts[(int) (fromKeys[i] >>> shift) & mask]++;
      keys[to] = fromKeys[i];
      items[to] = fromItems[i];
    }
    spareKeys = fromKeys;
    spareItems = fromItems;
  }
}
