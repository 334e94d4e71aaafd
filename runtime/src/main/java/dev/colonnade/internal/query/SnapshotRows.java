package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.RowCursor;
import dev.colonnade.spi.RowSource;
import dev.colonnade.spi.Term;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of a query's handles and values, whose keys are positions. */
public final class SnapshotRows implements RowSource {
  private final Clock clock = new Clock(true);
  private final LongList entities = new LongList();
  private final List<Term> terms;
  private final Column[] values;
  private final Bits[] absent;

  public SnapshotRows(Matcher matcher) {
    terms = matcher.terms;
    values = new Column[terms.size()];
    absent = new Bits[values.length];
    Arrays.setAll(values, term -> new Column(terms.get(term).layout()));
    Arrays.setAll(absent, term -> new Bits());
  }

  public int size() {
    return entities.size();
  }

  /** Copies the matches of a query of the same type, from any world. */
  public void refill(Matcher source) {
    clock.synced();
    int count = source.count();
    for (int term = 0; term < values.length; term++) {
      values[term].release(0, size());
      absent[term].clear(0, size());
    }
    // Empty from here on, if memory runs out.
    entities.clear();
    for (int term = 0; term < values.length; term++) {
      if (values[term].capacity() < count) {
        values[term].resize(Growth.next(values[term].capacity(), count), 0);
      }
    }
    entities.resize(count);
    entities.clear();
    Scan scan = source.borrowScan();
    while (scan.nextRun()) {
      for (int term = 0; term < values.length; term++) {
        copy(scan, term, size());
      }
      scan.appendEntities(entities);
    }
    source.giveBack(scan);
  }

  public RowCursor walk() {
    return new Positions();
  }

  @Override
  public Clock clock() {
    return clock;
  }

  @Override
  public long entity(long key) {
    return entities.get((int) key);
  }

  @Override
  public @Nullable Object columns(int term, long key) {
    return absent[term].get((int) key) ? null : values[term].columns();
  }

  @Override
  public int row(int term, long key) {
    return (int) key;
  }

  private void copy(Scan scan, int term, int at) {
    Object columns = scan.columns(term);
    int count = scan.to() - scan.from();
    if (columns != null && scan.isAligned(term)) {
      values[term].copy(scan.column(term), scan.from(), at, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      if (columns == null) {
        absent[term].set(at + i, true);
      } else {
        values[term].set(at + i, columns, scan.row(term, scan.from() + i));
      }
    }
  }

  private final class Positions extends RowCursor {
    private int next;

    Positions() {
      super(clock, terms);
    }

    @Override
    protected boolean findRun(int row) {
      return next < size();
    }

    @Override
    protected void enterRun() {
      setSingle(entity(next++));
      rebind(0, 0);
    }

    @Override
    protected void rebind(int row, long entity) {
      bindAll(SnapshotRows.this, next - 1L, row);
    }
  }
}
