package dev.colonnade.internal.util;

import dev.colonnade.internal.util.SpareMemory.Trimmable;
import java.util.Arrays;

/** A set of rows that can be read 64 at a time, and takes no memory until one is set. */
public final class Bits implements Trimmable {
  private long[] words = new long[0];
  // The words that are not 0. Counting rows would make each change wait for the one before.
  private int count;

  public boolean isEmpty() {
    return count == 0;
  }

  /** {@return the bits of rows {@code 64 * index} to {@code 64 * index + 63}} */
  public long word(int index) {
    return index < words.length ? words[index] : 0;
  }

  public boolean get(int row) {
    return (word(row >>> 6) & (1L << row)) != 0;
  }

  /** {@return the first row from one on that is set, or -1} */
  public int next(int from) {
    for (int index = from >>> 6; index < words.length && count > 0; index++) {
      long rest = within(index, from, Integer.MAX_VALUE);
      if (rest != 0) {
        return (index << 6) + Long.numberOfTrailingZeros(rest);
      }
    }
    return -1;
  }

  public void set(int row, boolean value) {
    if (value) {
      add(row);
    } else {
      remove(row >>> 6, 1L << row);
    }
  }

  /** Clears the rows from {@code from} up to {@code to}. */
  public void clear(int from, int to) {
    int end = Math.min(words.length, (to + 63) >>> 6);
    for (int index = from >>> 6; index < end && count > 0; index++) {
      remove(index, within(index, from, to));
    }
  }

  /** Sets a row, and returns its {@link #word} as that was before. */
  public long add(int row) {
    return add(row >>> 6, 1L << row);
  }

  /** Sets some bits of a {@link #word}, at least one, and returns it as it was before. */
  public long add(int index, long bits) {
    if (index >= words.length) {
      words = Growth.fit(words, index + 1);
    }
    long before = words[index];
    words[index] = before | bits;
    if (before == 0) {
      count++;
    }
    return before;
  }

  /** Clears a {@link #word}, and returns what it was. */
  public long takeWord(int index) {
    long word = word(index);
    remove(index, word);
    return word;
  }

  /** Sets the rows from {@code at} on whose counterparts in another set's range are set. */
  public void include(Bits source, int from, int to, int at) {
    int end = source.count == 0 ? 0 : Math.min(source.words.length, (to + 63) >>> 6);
    for (int index = from >>> 6; index < end; index++) {
      for (long rest = source.within(index, from, to); rest != 0; rest &= rest - 1) {
        set((index << 6) + Long.numberOfTrailingZeros(rest) - from + at, true);
      }
    }
  }

  public void copyFrom(Bits other) {
    int length = other.count == 0 ? 0 : other.words.length;
    if (words.length < length) {
      words = new long[length];
    }
    System.arraycopy(other.words, 0, words, 0, length);
    if (count > 0) {
      Arrays.fill(words, length, words.length, 0);
    }
    count = other.count;
  }

  public void swap(Bits other) {
    long[] ownWords = words;
    int ownCount = count;
    words = other.words;
    count = other.count;
    other.words = ownWords;
    other.count = ownCount;
  }

  @Override
  public void trim() {
    int length = words.length;
    while (length > 0 && words[length - 1] == 0) {
      length--;
    }
    words = Arrays.copyOf(words, length);
  }

  public long bytes() {
    return (long) Long.BYTES * words.length;
  }

  private void remove(int index, long bits) {
    if ((word(index) & bits) != 0 && (words[index] &= ~bits) == 0) {
      count--;
    }
  }

  private long within(int index, int from, int to) {
    long word = words[index];
    if (index == from >>> 6) {
      word &= -1L << from;
    }
    if (index == to >>> 6) {
      word &= ~(-1L << to);
    }
    return word;
  }
}
