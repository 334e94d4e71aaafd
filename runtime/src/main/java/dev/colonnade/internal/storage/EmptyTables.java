package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.Chain;
import org.jspecify.annotations.Nullable;

/**
 * Decides when an empty table is dropped. One with a shared value goes at once, since that value's
 * place in the walk order ends. Any other waits, so that one that soon fills again makes no
 * garbage.
 */
final class EmptyTables {
  // The long wait is in calls, so that fences do not shorten it. While many tables are waiting, the
  // short one applies, which is in sync points.
  private static final int LONG_WAIT = 1000;
  private static final int SHORT_WAIT = 16;
  private static final int MANY = 1024;

  // Filling a table does not take it out of these, which keeps that free of cost.
  private final Chain<Table> sharing = new Chain<>();
  private final Chain<Table> waiting = new Chain<>();
  private long syncPoints;
  private long calls;

  void add(Table table) {
    table.emptiedAtSyncPoint = syncPoints;
    table.emptiedAtCall = calls;
    chainOf(table).add(table.amongEmpty);
  }

  void remove(Table table) {
    chainOf(table).remove(table.amongEmpty);
  }

  void countSyncPoint() {
    syncPoints++;
  }

  void countCall() {
    calls++;
  }

  /** {@return a table whose wait is over, if it is still empty, or null if there is no more} */
  @Nullable Table takeDue() {
    Table due = firstDue();
    if (due != null) {
      remove(due);
    }
    return due;
  }

  @Nullable Table firstDue() {
    Chain.Link<Table> first = sharing.first();
    if (first != null) {
      return first.member;
    }
    first = waiting.first();
    return first != null && hasWaited(first.member) ? first.member : null;
  }

  private boolean hasWaited(Table table) {
    return calls - table.emptiedAtCall >= LONG_WAIT
        || (waiting.size() > MANY && syncPoints - table.emptiedAtSyncPoint > SHORT_WAIT);
  }

  private Chain<Table> chainOf(Table table) {
    return table.sharedValues.length > 0 ? sharing : waiting;
  }
}
