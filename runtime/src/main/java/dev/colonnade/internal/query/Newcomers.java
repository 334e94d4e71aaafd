package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Pending;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.util.LongList;

/**
 * A heap of the entities that have begun to match a query, in walk order. It holds their
 * <em>positions</em>, which stay the same until the next sync point: a table's id in the high half
 * and a row in the low one, or for a stray just its pending entry.
 */
final class Newcomers {
  private final Matcher matcher;
  private final Tables tables;
  private final Pending pending;
  private final EntityIndex index;
  private final LongList heap = new LongList();

  Newcomers(Matcher matcher) {
    this.matcher = matcher;
    tables = matcher.data.tables;
    pending = matcher.data.pending;
    index = matcher.data.index;
  }

  void clear() {
    heap.clear();
  }

  void add(long entity) {
    long position = positionOf(entity);
    int at = heap.size();
    long[] items = heap.resize(at + 1);
    for (; at > 0 && precedes(position, items[(at - 1) / 2]); at = (at - 1) / 2) {
      items[at] = items[(at - 1) / 2];
    }
    items[at] = position;
  }

  /** {@return the earliest that still matches, or another match if that is earlier, or else 0} */
  long earliestOr(long other) {
    while (heap.size() > 0 && !matcher.filter.matches(entityAt(heap.get(0)))) {
      removeEarliest();
    }
    return heap.size() > 0 && (other == 0 || precedes(heap.get(0), positionOf(other)))
        ? entityAt(heap.get(0))
        : other;
  }

  private void removeEarliest() {
    int size = heap.size() - 1;
    long[] items = heap.resize(size);
    int at = 0;
    for (int child = 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && precedes(items[child + 1], items[child])) {
        child++;
      }
      if (!precedes(items[child], items[size])) {
        break;
      }
      items[at] = items[child];
    }
    items[at] = items[size];
  }

  private long positionOf(long match) {
    int place = index.place(match);
    int home = place > 0 ? place : pending.home(~place);
    return matcher.filter.admits(tables.get(home).archetype)
        ? (long) home << 32 | index.row(match)
        : ~place;
  }

  private long entityAt(long position) {
    int table = (int) (position >>> 32);
    return table == 0
        ? pending.entity((int) position)
        : tables.get(table).entities()[(int) position];
  }

  private boolean precedes(long position, long other) {
    int table = (int) (position >>> 32);
    int otherTable = (int) (other >>> 32);
    if (table == otherTable) {
      return position < other;
    }
    return table != 0
        && (otherTable == 0
            || matcher.order.compare(tables.get(table), tables.get(otherTable)) < 0);
  }
}
