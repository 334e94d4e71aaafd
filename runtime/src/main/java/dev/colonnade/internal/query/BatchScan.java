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
  private final @Nullable Object[] ownColumns;
  private long epoch;
  // The batch is copied out of the scan, which moves on as soon as hasNext is asked.
  private int table;
  private int columnsAt;
  private int from;
  private int to;
  private boolean finished;
  private long nextTestedAt;

  public BatchScan(Matcher matcher, Scan scan) {
    this.matcher = matcher;
    this.scan = scan;
    clock = matcher.clock();
    ownColumns = new Object[matcher.types.length];
  }

  /** Begins a walk of the rows for which the scan has just been started. */
  public void begin() {
    epoch = clock.epoch();
    finished = false;
    nextTestedAt = -1;
  }

  /** Makes further use of the batch throw. */
  public void finish() {
    finished = true;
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
    if ((finished || nextTestedAt != clock.changes()) && !hasNext()) {
      throw new NoSuchElementException();
    }
    nextTestedAt = -1;
    table = scan.tableIndex();
    columnsAt = scan.columnsAt;
    from = scan.from();
    to = scan.to();
    if (columnsAt < 0) {
      findColumns();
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
    return scan.tables()[table].entities()[row];
  }

  public @Nullable Object columns(int term) {
    requireUsable();
    return columnsAt >= 0 ? scan.tableColumns()[columnsAt + term] : ownColumns[term];
  }

  private void findColumns() {
    if (scan.isScattered()) {
      from = matcher.data.index.row(scan.entity(0));
      to = from + 1;
    }
    for (int term = 0; term < ownColumns.length; term++) {
      ownColumns[term] = !scan.isScattered() || sharesRow(term) ? scan.columns(term) : null;
    }
  }

  // An optional component gained during the walk is staged in a row that a batch cannot name.
  private boolean sharesRow(int term) {
    int type = matcher.types[term];
    return matcher.data.catalog.is(type, Layout.SHARED) || scan.liesInTableWith(type);
  }

  private void requireUsable() {
    clock.requireEpoch(epoch);
    if (finished) {
      throw new IllegalStateException(
          "This batch's walk has finished. Use a batch only inside its loop.");
    }
  }
}
