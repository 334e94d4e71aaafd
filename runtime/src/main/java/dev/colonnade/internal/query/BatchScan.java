package dev.colonnade.internal.query;

import dev.colonnade.spi.Clock;
import dev.colonnade.spi.Layout;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A walk by batches, which begins on a settled world so that every match lies in its tables. */
public final class BatchScan {
  private final Matcher matcher;
  private final Scan scan;
  private final Clock clock;
  private final long epoch;
  private final @Nullable Object[] columns;
  private long[] entities = {};
  private long single;
  private int from;
  private int to;
  private boolean finished;
  private long nextTestedAt = -1;

  public BatchScan(Matcher matcher) {
    this.matcher = matcher;
    scan = new Scan(matcher).start();
    clock = matcher.clock();
    epoch = clock.epoch();
    columns = new Object[matcher.types.length];
  }

  public boolean hasNext() {
    if (!finished && nextTestedAt != clock.changes()) {
      if (nextTestedAt >= 0) {
        scan.retry();
      }
      finished = !scan.nextRun();
      nextTestedAt = clock.changes();
    }
    return !finished;
  }

  public void next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    nextTestedAt = -1;
    single = scan.isScattered() ? scan.entity(0) : 0;
    from = single == 0 ? scan.from() : matcher.storage.index().row(single);
    to = from + scan.to() - scan.from();
    entities = scan.entities();
    for (int term = 0; term < columns.length; term++) {
      columns[term] = single == 0 || sharesRow(term) ? scan.columns(term) : null;
    }
  }

  public int from() {
    requireUsable();
    return from;
  }

  public int to() {
    requireUsable();
    return to;
  }

  /** {@return a row's entity, or 0 if it has been destroyed since the batch was handed out} */
  public long entity(int row) {
    requireUsable();
    if (row < from || row >= to) {
      throw new IndexOutOfBoundsException(
          "Row " + row + " is outside this batch. Use rows from " + from + " to " + (to - 1) + ".");
    }
    return entities[row];
  }

  public @Nullable Object columns(int term) {
    requireUsable();
    return columns[term];
  }

  // An optional component gained during the walk is staged in a row that a batch cannot name.
  private boolean sharesRow(int term) {
    int type = matcher.types[term];
    return matcher.storage.catalog().is(type, Layout.SHARED) || scan.liesInTableWith(type);
  }

  private void requireUsable() {
    clock.requireEpoch(epoch);
    if (finished) {
      throw new IllegalStateException(
          "This batch's walk has finished. Use a batch only inside its loop.");
    }
  }
}
