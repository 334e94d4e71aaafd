package dev.colonnade.spi;

/** Counts a world's, or a snapshot's, sync points and changes, so that cursors notice them. */
public final class Clock {
  final boolean readOnly;
  long epoch;
  long changes;

  /**
   * Creates a clock.
   *
   * @param readOnly whether its cursors refuse writes, as a snapshot's do
   */
  public Clock(boolean readOnly) {
    this.readOnly = readOnly;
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
    changes++;
  }

  /**
   * Throws if there has been a sync point.
   *
   * @param since an earlier {@link #epoch()}
   */
  public void requireEpoch(long since) {
    if (since != epoch) {
      throw stale();
    }
  }

  IllegalStateException stale() {
    return new IllegalStateException(
        readOnly
            ? "This cursor's snapshot has been refilled. Get a new cursor from the snapshot."
            : "This cursor or walk was used after a sync point (such as sync, apply or a query-wide"
                + " change), which may have moved its rows. Keep the Entity and look it up again,"
                + " walk a snapshot(), or move the sync point after the loop.");
  }
}
