package dev.colonnade.internal.storage.column;

import dev.colonnade.spi.Layout;
import dev.colonnade.spi.Slot;

/** A column that is appended to at {@link #row()} and consumed from {@link #head()}. */
public final class ValueQueue extends Column implements Slot {
  int size;
  private int head;

  ValueQueue(Layout<?> layout) {
    super(layout);
  }

  @Override
  public int row() {
    return size;
  }

  public int head() {
    return head;
  }

  boolean isFull() {
    return size == capacity();
  }

  /** Keeps the value that has been written at {@link #row()}, and returns that row. */
  public int commit() {
    return size++;
  }

  /** Keeps the values that have been written from {@link #row()} on. */
  public void commit(int count) {
    size += count;
  }

  public void skip(int count) {
    head += count;
  }

  /** Forgets the committed values, and keeps the one that may have been written since. */
  void rewind() {
    if (size > 0) {
      fit(size + 1);
      set(0, columns(), size);
      release(1, size + 1);
      size = 0;
      head = 0;
    }
  }

  /** Forgets every value, one that was written but not committed too. */
  void clear() {
    release(0, Math.min(size + 1, capacity()));
    size = 0;
    head = 0;
  }
}
