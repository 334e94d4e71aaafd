package dev.colonnade.internal.storage.column;

import dev.colonnade.internal.util.Growth;
import dev.colonnade.spi.BundleSlot;
import dev.colonnade.spi.Layout;
import java.util.Arrays;

/**
 * Whole rows that wait to be appended to a table, in columns like its own. So they are copied by
 * the range, in whatever order the spawns of different bundles were made.
 */
public final class BundleQueue {
  private final Column[] columns;
  private final BundleSlot slot;
  private int capacity;
  private int size;
  private int head;
  private int claimed;

  /** Creates a queue for some types that have fields, ascending. */
  public BundleQueue(Layout<?>[] layouts) {
    columns = Arrays.stream(layouts).map(Column::new).toArray(Column[]::new);
    slot = Column.slotOf(columns);
  }

  /** {@return where to write the next row} */
  public BundleSlot slot() {
    if (size == capacity) {
      grow();
    }
    return slot.at(size);
  }

  /** Keeps the row that has been written to the slot. */
  public void commit() {
    size++;
  }

  /** Moves a row that has been written to the slot, and not committed, to another slot. */
  public void handOver(BundleSlot to) {
    for (int i = 0; i < columns.length; i++) {
      Column column = columns[i];
      column.layout.copy(column.columns(), size, to.columns(i), to.row());
      column.release(size, size + 1);
    }
  }

  /** {@return how many rows have not been copied out} */
  public int waiting() {
    return size - head;
  }

  /** Adds the next row to those that {@link #copyClaimed} takes, and returns if it is the first. */
  public boolean claim() {
    return claimed++ == 0;
  }

  /** Copies the claimed rows to the rows before {@code end} of columns of the same types. */
  public void copyClaimed(Column[] to, int end) {
    for (int i = 0; i < columns.length; i++) {
      to[i].copy(columns[i], head, end - claimed, claimed);
    }
    head += claimed;
    claimed = 0;
  }

  /** Forgets the committed rows, and keeps the one that may have been written since. */
  void rewind() {
    if (size > 0) {
      BundleSlot written = slot();
      for (Column column : columns) {
        column.set(0, column.columns(), written.row());
        column.release(1, size + 1);
      }
      size = 0;
      head = 0;
      claimed = 0;
    }
  }

  /** Drops the references of a row that was written to the slot and never committed. */
  void releaseSlot() {
    for (int i = 0; size < capacity && i < columns.length; i++) {
      columns[i].release(size, size + 1);
    }
  }

  /** Forgets every row, one that was written but not committed too. */
  void clear() {
    for (Column column : columns) {
      column.release(0, Math.min(size + 1, capacity));
    }
    size = 0;
    head = 0;
    claimed = 0;
  }

  private void grow() {
    int newCapacity = Growth.next(capacity, size + 1);
    for (Column column : columns) {
      column.resize(newCapacity, size);
    }
    capacity = newCapacity;
  }
}
