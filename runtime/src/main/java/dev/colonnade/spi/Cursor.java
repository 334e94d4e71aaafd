package dev.colonnade.spi;

/**
 * The base of generated views and refs. It has no member that a record's field could clash with, so
 * those may have any names; {@link Cursors} operates on it.
 */
public abstract class Cursor {
  static final long CLOSED = -1;
  static final long READ_ONLY = -2;
  static final long READING = -3;

  // Java 17 removes a cursor that holds views only if this constructor has no final field to set,
  // and no branch.
  Clock clock;
  Object columns;
  int row;
  long readEpoch;
  long writeEpoch;

  /**
   * Creates a cursor that is not placed yet.
   *
   * @param clock the clock whose next sync point ends its life
   */
  protected Cursor(Clock clock) {
    this.clock = clock;
    columns = clock;
    readEpoch = clock.epoch;
    writeEpoch = clock.writeEpoch;
  }

  /**
   * Takes an address. A cursor that keeps its columns in a field of their own type overrides this.
   *
   * @param columns the generated columns object
   * @param row the row
   */
  protected void place$(Object columns, int row) {
    this.columns = columns;
    this.row = row;
  }
}
