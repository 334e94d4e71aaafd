package dev.colonnade.spi;

/** Counts a world's, or a snapshot's, sync points and changes, so that cursors notice them. */
public final class Clock {
  private final boolean readOnly;
  private boolean ofHook;
  long epoch;
  long writeEpoch;
  long changes;

  /**
   * Creates a clock.
   *
   * @param readOnly whether its cursors refuse writes, as a snapshot's do
   */
  public Clock(boolean readOnly) {
    this.readOnly = readOnly;
    writeEpoch = readOnly ? Cursor.READ_ONLY : epoch;
  }

  /**
   * {@return a read-only clock for the rows that a query's hook gets, which ticks after each call}
   */
  public static Clock ofHookRows() {
    Clock clock = new Clock(true);
    clock.ofHook = true;
    return clock;
  }

  /** {@return a number that differs after each sync point} */
  public long epoch() {
    return epoch;
  }

  /** {@return a number that differs after anything that a walk in progress must look at} */
  public long changes() {
    return changes;
  }

  /** Notes a change that moved no row. */
  public void changed() {
    changes++;
  }

  /** Notes a sync point, which ends the life of every cursor and walk. */
  public void synced() {
    epoch++;
    writeEpoch = readOnly ? Cursor.READ_ONLY : epoch;
    changes++;
  }

  /**
   * Throws if there has been a sync point.
   *
   * @param since an earlier {@link #epoch()}
   */
  public void requireEpoch(long since) {
    if (since != epoch) {
      throw misuse(since);
    }
  }

  /**
   * Says whether a world may be written. A cursor that is made while it may not never writes.
   *
   * @param allowed false while code that may only read is running
   */
  public void allowWrites(boolean allowed) {
    writeEpoch = allowed ? epoch : Cursor.READING;
  }

  /** Throws while code that may only read is running. */
  public void requireWritable() {
    requireEpoch(writeEpoch);
  }

  RuntimeException misuse(long cursorEpoch) {
    if (cursorEpoch == Cursor.READING) {
      return new IllegalStateException(
          "A condition, a seed's supplier or an onRestore hook may only read the world, and so may a"
              + " cursor that it made. Make the change in a system, such as one from SystemTask.of.");
    }
    if (ofHook) {
      return cursorEpoch == Cursor.READ_ONLY
          ? new UnsupportedOperationException(
              "The row of an onEnter or onExit hook is a read-only copy. Write to the world instead,"
                  + " if the entity is still alive.")
          : new IllegalStateException(
              "The row of an onEnter or onExit hook was used after its call. Keep the Entity or a copy"
                  + " of the value instead.");
    }
    if (cursorEpoch == Cursor.READ_ONLY) {
      return new UnsupportedOperationException(
          "A snapshot is a read-only copy. Write to the world instead, using the row's Entity.");
    }
    if (cursorEpoch == Cursor.CLOSED) {
      return new IllegalStateException(
          "This cursor's walk has finished. Keep the Entity or a copy of the value instead, or use"
              + " the query's get(entity) for an independent cursor.");
    }
    return new IllegalStateException(
        readOnly
            ? "This cursor's snapshot has been refilled. Get a new cursor from the snapshot."
            : "This cursor or walk was used after a sync point (such as sync, apply or a query-wide"
                + " change), which may have moved its rows. Keep the Entity and look it up again,"
                + " walk a snapshot(), or move the sync point after the loop.");
  }
}
