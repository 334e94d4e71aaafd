package dev.colonnade.internal.query;

import dev.colonnade.spi.RowCursor;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The {@code for} loop over a query, whose rows are those of the table being walked. */
final class ScanCursor extends RowCursor {
  private static final long NEVER = -1;

  private final Matcher matcher;
  private final Scan scan;

  @SuppressWarnings("UnusedVariable") // See keepOnHeap.
  private @Nullable Iterator<?> iterator;

  private boolean inRun;
  private int nextToTake;
  // The clock's changes when the run that has been found, but not entered, was tested.
  private long foundAt = NEVER;

  ScanCursor(Matcher matcher) {
    super(matcher.clock(), matcher.terms);
    this.matcher = matcher;
    scan = new Scan(matcher).start();
    matcher.exposeAll();
    // A loop that never has to enter a run holds no call, so the JIT can hoist its checks.
    if (scan.nextRun()) {
      enterRun();
    }
  }

  /**
   * Stops the JIT from taking this walk's iterator apart. It has more fields than there are
   * registers, and shuffling them on the stack makes a loop about 1.6 times as slow.
   */
  <T> Iterator<T> keepOnHeap(Iterator<T> generated) {
    iterator = generated;
    return generated;
  }

  /** {@return the entity being visited, if this is asked once for each} */
  long takeEntity() {
    return entities()[nextToTake++];
  }

  @Override
  protected boolean findRun(int row) {
    if (foundAt == clock().changes()) {
      return true;
    }
    if (foundAt != NEVER || (inRun && row < first())) {
      scan.retry();
    } else if (inRun && row - scan.offset() + 1 < scan.to()) {
      scan.resumeAfter(row - scan.offset());
    }
    inRun = false;
    foundAt = clock().changes();
    return scan.nextRun();
  }

  @Override
  protected void enterRun() {
    inRun = true;
    foundAt = NEVER;
    int first = scan.from() + scan.offset();
    int last = scan.to() + scan.offset() - 1;
    for (int term = 0; term < matcher.types.length; term++) {
      Object columns = scan.columns(term);
      bind(term, columns, columns == null ? 0 : scan.row(term, scan.from()), first);
      if (columns != null && matcher.edges[term] != null) {
        // Each entity's edge lies elsewhere.
        last = first;
      }
    }
    if (scan.isScattered()) {
      setSingle(scan.entity(0));
    } else {
      setRun(scan.entities(), first, last);
      align(-scan.offset(), scan.isFragment() || last - first + 1 < scan.to() - scan.from());
    }
    nextToTake = first;
  }

  @Override
  protected void rebind(int row, long entity) {
    bindAll(matcher, entity, row);
  }
}
