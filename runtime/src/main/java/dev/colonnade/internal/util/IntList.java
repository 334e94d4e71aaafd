package dev.colonnade.internal.util;

import java.util.Arrays;

/** A growable list of ints. */
public final class IntList {
  private int[] items = new int[0];
  private int size;

  public int size() {
    return size;
  }

  public int get(int index) {
    return items[index];
  }

  /** {@return the live array, which is valid until the list grows} */
  public int[] array() {
    return items;
  }

  public int[] toArray() {
    return Arrays.copyOf(items, size);
  }

  public void add(int item) {
    if (size == items.length) {
      items = Growth.fit(items, size + 1);
    }
    items[size++] = item;
  }

  /** Makes room to add some items. */
  public void reserve(int count) {
    items = Growth.fit(items, size + count);
  }

  public int pop() {
    return items[--size];
  }

  /** Sets the size, leaving new elements unspecified, and returns the live array. */
  public int[] resize(int newSize) {
    if (newSize > items.length) {
      items = Growth.fit(items, newSize);
    }
    size = newSize;
    return items;
  }

  public void clear() {
    size = 0;
  }

  public void copyFrom(IntList other) {
    items = Growth.copy(other.items, other.size, items);
    size = other.size;
  }

  public void trim() {
    items = Arrays.copyOf(items, size);
  }

  /** Empties the list, and gives back its memory. */
  public void discard() {
    items = new int[0];
    size = 0;
  }
}
