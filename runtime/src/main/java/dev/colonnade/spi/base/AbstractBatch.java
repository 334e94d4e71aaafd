package dev.colonnade.spi.base;

import dev.colonnade.Entity;
import dev.colonnade.internal.query.BatchScan;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The base of a generated batch: a run of adjacent rows that matched when it was handed out. */
public abstract class AbstractBatch {
  private @Nullable BatchScan scan;

  /** Creates a batch, for {@link AbstractQuery#batches} to move from run to run. */
  protected AbstractBatch() {}

  /** {@return the first row} */
  public final int from() {
    return scan().from();
  }

  /** {@return the row after the last} */
  public final int to() {
    return scan().to();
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
    return new Entity(scan().entity(row));
  }

  /**
   * {@return a term's generated columns object, or null if it is absent} A shared value is in row
   * 0.
   *
   * @param term the term
   */
  protected final @Nullable Object columns(int term) {
    return scan().columns(term);
  }

  static <B extends AbstractBatch> Iterator<B> iterator(BatchScan scan, B batch) {
    ((AbstractBatch) batch).scan = scan;
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return scan.hasNext();
      }

      @Override
      public B next() {
        scan.next();
        return batch;
      }
    };
  }

  private BatchScan scan() {
    return Objects.requireNonNull(scan);
  }
}
