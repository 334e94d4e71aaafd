package dev.colonnade.internal.util;

import java.util.Arrays;

/** A hash map with linear probing, in which the value 0 means absent. */
public final class LongIntMap {
  private static final int SMALLEST = 8;

  private long[] keys = new long[SMALLEST];
  private int[] values = new int[SMALLEST];
  private int size;

  public int get(long key) {
    return values[slotOf(key)];
  }

  public void put(long key, int value) {
    int slot = slotOf(key);
    if (values[slot] == 0) {
      size++;
    }
    keys[slot] = key;
    values[slot] = value;
    if (size > keys.length / 2) {
      rehash(keys.length * 2);
    }
  }

  /** Removes a key that is present. */
  public void remove(long key) {
    int mask = keys.length - 1;
    int gap = slotOf(key);
    // Later entries move back over the gap, so that no probe sequence is cut.
    for (int slot = (gap + 1) & mask; values[slot] != 0; slot = (slot + 1) & mask) {
      if (((slot - home(keys[slot])) & mask) >= ((slot - gap) & mask)) {
        keys[gap] = keys[slot];
        values[gap] = values[slot];
        gap = slot;
      }
    }
    values[gap] = 0;
    size--;
  }

  public void clear() {
    if (size < keys.length / 64) {
      // Wiping the room of a much larger use would make each small one cost as much.
      long[] fewer = new long[Math.max(SMALLEST, Integer.highestOneBit(size) * 4)];
      values = new int[fewer.length];
      keys = fewer;
    } else {
      Arrays.fill(values, 0);
    }
    size = 0;
  }

  public void copyFrom(LongIntMap other) {
    if (keys.length != other.keys.length) {
      keys = new long[other.keys.length];
      values = new int[other.keys.length];
    }
    System.arraycopy(other.keys, 0, keys, 0, keys.length);
    System.arraycopy(other.values, 0, values, 0, keys.length);
    size = other.size;
  }

  /** Makes room for a number of keys in all. */
  public void reserve(int keyCount) {
    if (keyCount > keys.length / 2) {
      rehash(Integer.highestOneBit(keyCount - 1) * 4);
    }
  }

  public long bytes() {
    return (long) (Long.BYTES + Integer.BYTES) * keys.length;
  }

  public void trim() {
    rehash(Math.max(SMALLEST, Integer.highestOneBit(size) * 4));
  }

  private int slotOf(long key) {
    int slot = home(key);
    while (values[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }

  private int home(long key) {
    return (int) (Hashes.spread(key) >>> 32) & (keys.length - 1);
  }

  private void rehash(int length) {
    long[] oldKeys = keys;
    int[] oldValues = values;
    long[] newKeys = new long[length];
    values = new int[length];
    keys = newKeys;
    for (int old = 0; old < oldKeys.length; old++) {
      if (oldValues[old] != 0) {
        int slot = slotOf(oldKeys[old]);
        keys[slot] = oldKeys[old];
        values[slot] = oldValues[old];
      }
    }
  }
}
