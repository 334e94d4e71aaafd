package dev.colonnade.spi;

/**
 * The base of generated views and refs. It has no visible members, so that a record's fields may
 * have any names; {@link Cursors} operates on it.
 */
public abstract class Cursor {
  static final long CLOSED = -1;
  static final long READ_ONLY = -2;

  final Clock clock;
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
    writeEpoch = clock.readOnly ? READ_ONLY : clock.epoch;
  }
}
