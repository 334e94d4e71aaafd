package dev.colonnade.spi;

import org.jspecify.annotations.Nullable;

/**
 * Finds the terms of one row for an independent cursor: a query's by handle, or a snapshot's by
 * position. The key is opaque to generated code.
 */
public interface RowSource {
  /** {@return the clock to make cursors with, and whose epoch ends an independent cursor} */
  Clock clock();

  /**
   * {@return a row's entity}
   *
   * @param key the row
   */
  long entity(long key);

  /**
   * {@return a term's generated columns object, or null if the entity now lacks the term}
   *
   * @param term the term
   * @param key the row
   */
  @Nullable Object columns(int term, long key);

  /**
   * {@return a present term's row in its columns}
   *
   * @param term the term
   * @param key the row
   */
  int row(int term, long key);
}
