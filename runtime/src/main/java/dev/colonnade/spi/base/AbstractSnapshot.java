package dev.colonnade.spi.base;

import dev.colonnade.internal.query.SnapshotRows;
import java.util.Iterator;

/**
 * The base of a generated snapshot: a read-only copy of a query's handles and values, which
 * outlives sync points.
 *
 * @param <T> the user's interface
 */
public abstract class AbstractSnapshot<T> implements Iterable<T> {
  final SnapshotRows rows;
  private final AbstractQuery<T> query;

  /**
   * Creates an empty snapshot.
   *
   * @param query the query that makes its cursors
   */
  protected AbstractSnapshot(AbstractQuery<T> query) {
    this.query = query;
    rows = new SnapshotRows(query.rows);
  }

  /** {@return the number of entities copied} */
  public final int size() {
    return rows.size();
  }

  /** {@return whether no entity was copied} */
  public final boolean isEmpty() {
    return size() == 0;
  }

  /**
   * {@return an independent cursor on one of the copies, valid until the snapshot is refilled}
   *
   * @param index from 0 to {@code size() - 1}, in walk order
   */
  public final T get(int index) {
    if (index < 0 || index >= size()) {
      throw new IndexOutOfBoundsException("Index " + index + " in a snapshot of size " + size());
    }
    return query.newCursor(rows, index);
  }

  /** Walks the copies, returning the same cursor for each. */
  @Override
  public final Iterator<T> iterator() {
    return query.newIterator(rows.walk());
  }
}
