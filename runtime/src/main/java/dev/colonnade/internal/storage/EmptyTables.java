package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.Chain;
import org.jspecify.annotations.Nullable;

/**
 * Decides when an empty table is dropped. One with a shared value goes at once, since that value's
 * place in the walk order ends. Any other waits, so that one that soon fills again makes no
 * garbage.
 */
final class EmptyTables {
  // Waits are counted in sync points. The short one applies while many tables are waiting.
  private static final int LONG_WAIT = 1000;
  private static final int SHORT_WAIT = 16;
  private static final int MANY = 1024;

  // Filling a table does not take it out of these, which keeps that free of cost.
  private final Chain<Table> sharing = new Chain<>();
  private final Chain<Table> waiting = new Chain<>();
  private long syncPoints;

  void add(Table table) {
    table.emptiedAt = syncPoints;
    chainOf(table).add(table.amongEmpty);
  }

  void remove(Table table) {
    chainOf(table).remove(table.amongEmpty);
  }

  void countSyncPoint() {
    syncPoints++;
  }

  /** {@return a table whose wait is over, if it is still empty, or null if there is no more} */
  @Nullable Table takeDue() {
    Chain.Link<Table> due = sharing.first();
    if (due == null) {
      due = waiting.first();
      int wait = waiting.size() > MANY ? SHORT_WAIT : LONG_WAIT;
      if (due == null || syncPoints - due.member.emptiedAt <= wait) {
        return null;
      }
    }
    remove(due.member);
    return due.member;
  }

  private Chain<Table> chainOf(Table table) {
    return table.sharedValues.length > 0 ? sharing : waiting;
  }
}
