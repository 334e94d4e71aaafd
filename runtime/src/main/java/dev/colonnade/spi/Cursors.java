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
    cursor.place$(columns, row);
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
   * {@return the generated columns object, unless the cursor keeps it itself} Call {@link #readRow}
   * or {@link #writeRow} first.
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
    cursor.clock.requireEpoch(cursor.readEpoch);
    return cursor.row;
  }

  /**
   * {@return the row, after checking that it may be written}
   *
   * @param cursor the cursor
   */
  public static int writeRow(Cursor cursor) {
    cursor.clock.requireEpoch(cursor.writeEpoch);
    return cursor.row;
  }
}
