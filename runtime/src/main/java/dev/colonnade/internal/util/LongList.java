package dev.colonnade.internal.util;

import java.util.Arrays;

/** A growable list of longs. */
public final class LongList {
  private long[] items = new long[0];
  private int size;

  public int size() {
    return size;
  }

  public long get(int index) {
    return items[index];
  }

  /** {@return the live array, which is valid until the list grows} */
  public long[] array() {
    return items;
  }

  public void add(long item) {
    if (size == items.length) {
      items = Growth.fit(items, size + 1);
    }
    items[size++] = item;
  }

  public void addAll(long[] source, int from, int count) {
    int at = size;
    System.arraycopy(source, from, resize(at + count), at, count);
  }

  /** Makes room to add some items. */
  public void reserve(int count) {
    items = Growth.fit(items, size + count);
  }

  /** Sets the size, leaving new elements unspecified, and returns the live array. */
  public long[] resize(int newSize) {
    items = Growth.fit(items, newSize);
    size = newSize;
    return items;
  }

  /** Is {@link #resize} for a list that will not soon be longer than {@code most}. */
  public long[] resize(int newSize, int most) {
    if (newSize > items.length) {
      items = Arrays.copyOf(items, Math.max(newSize, Math.min(2 * newSize, most)));
    }
    return resize(newSize);
  }

  public void clear() {
    size = 0;
  }

  public void copyFrom(LongList other) {
    items = Growth.copy(other.items, other.size, items);
    size = other.size;
  }

  public void trim() {
    items = Arrays.copyOf(items, size);
  }

  /** Empties the list, and gives back its memory. */
  public void discard() {
    items = new long[0];
    size = 0;
  }
}
