package dev.colonnade.spi.base;

import dev.colonnade.Entity;
import dev.colonnade.internal.query.BatchBase;
import org.jspecify.annotations.Nullable;

/** The base of a generated batch: a run of adjacent rows that matched when it was handed out. */
public abstract class AbstractBatch extends BatchBase {
  /** Creates a batch, for {@link AbstractQuery#batches} to move from run to run. */
  protected AbstractBatch() {}

  /** {@return the first row} */
  public final int from() {
    return scanOf(this).from();
  }

  /** {@return the row after the last} */
  public final int to() {
    return scanOf(this).to();
  }

  /** {@return the number of rows, which is at least one} */
  public final int size() {
    return to() - from();
  }

  /**
   * {@return a row's entity, or {@link Entity#NONE} if it has been destroyed during this walk}
   *
   * @param row from {@link #from()} to {@code to() - 1}
   */
  public final Entity entity(int row) {
    return new Entity(scanOf(this).entity(row));
  }

  /**
   * {@return a term's generated columns object, or null if it is absent} A shared value is in row
   * 0.
   *
   * @param term the term
   */
  protected final @Nullable Object columns(int term) {
    return scanOf(this).columns(term);
  }
}
