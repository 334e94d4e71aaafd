package dev.colonnade.spi;

/**
 * Moves and checks {@link Cursor}s. None of this lets a cursor escape, so the JIT can remove it.
 */
public final class Cursors {
  private Cursors() {}

  /**
   * Points a cursor at an address.
   *
   * @param cursor the cursor
   * @param columns the generated columns object
   * @param row the row
   */
  public static void place(Cursor cursor, Object columns, int row) {
    cursor.columns = columns;
    cursor.row = row;
  }

  /**
   * Moves a cursor within its columns.
   *
   * @param cursor the cursor
   * @param row the row
   */
  public static void seek(Cursor cursor, int row) {
    cursor.row = row;
  }

  /**
   * Makes further use of a cursor throw, because its walk has finished.
   *
   * @param cursor the cursor
   */
  public static void close(Cursor cursor) {
    cursor.readEpoch = Cursor.CLOSED;
    cursor.writeEpoch = Cursor.CLOSED;
  }

  /**
   * {@return the generated columns object} Call {@link #readRow} or {@link #writeRow} first.
   *
   * @param cursor the cursor
   */
  public static Object columns(Cursor cursor) {
    return cursor.columns;
  }

  /**
   * {@return the row, after checking that it may be read}
   *
   * @param cursor the cursor
   */
  public static int readRow(Cursor cursor) {
    if (cursor.readEpoch != cursor.clock.epoch) {
      throw misuse(cursor.clock, cursor.readEpoch);
    }
    return cursor.row;
  }

  /**
   * {@return the row, after checking that it may be written}
   *
   * @param cursor the cursor
   */
  public static int writeRow(Cursor cursor) {
    if (cursor.writeEpoch != cursor.clock.epoch) {
      throw misuse(cursor.clock, cursor.writeEpoch);
    }
    return cursor.row;
  }

  static RuntimeException misuse(Clock clock, long epoch) {
    if (epoch == Cursor.READ_ONLY) {
      return new UnsupportedOperationException(
          "A snapshot is a read-only copy. Write to the world instead, using the row's Entity.");
    }
    if (epoch == Cursor.CLOSED) {
      return new IllegalStateException(
          "This cursor's walk has finished. Keep the Entity or a copy of the value instead, or use"
              + " the query's get(entity) for an independent cursor.");
    }
    return clock.stale();
  }
}
