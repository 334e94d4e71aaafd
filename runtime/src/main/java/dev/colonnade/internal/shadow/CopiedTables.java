package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Copies of one type's column in some tables, end to end. They are good until a row moves. */
final class CopiedTables {
  /** Takes a row that differs from its copy. */
  interface Differences {
    void add(long entity, int rowOfCopy);
  }

  private static final class Copy {
    @Nullable Table table;
    int start;
    int rows;

    /** The rows, and those spawned since that have been handed on. */
    int covered;
  }

  final Column values;
  private final int type;
  private final List<Copy> copies = new ArrayList<>();
  private final Bits differing = new Bits();

  // One more than a table's position in copies, or 0.
  private int[] positionsById = new int[0];
  private int count;
  private int rows;

  CopiedTables(int type, Layout<?> layout) {
    this.type = type;
    values = new Column(layout);
  }

  boolean isEmpty() {
    return count == 0;
  }

  /** Copies a table or, if it has a copy, hands on the entities that were spawned since. */
  void cover(Table table, LongConsumer spawned) {
    Copy copy = find(table.id());
    if (copy == null) {
      add(table);
      return;
    }
    for (; copy.covered < table.size(); copy.covered++) {
      spawned.accept(table.entities()[copy.covered]);
    }
  }

  /** {@return where the copy of a table's row is in {@link #values}, or -1} */
  int rowOfCopy(int tableId, int row) {
    Copy copy = find(tableId);
    return copy != null && row < copy.rows ? copy.start + row : -1;
  }

  /** Finds the rows that differ, and may take some for different that are not. */
  void compare(Differences found) {
    for (int i = 0; i < count; i++) {
      Copy copy = copies.get(i);
      Table table = copy.table;
      for (int from = 0, to; table != null && from < copy.rows; from = to) {
        to = endOfColumn(table, from, copy.rows);
        table.column(type, from).markDiffering(to - from, values, copy.start + from, differing);
        for (int row = differing.next(0); row >= 0; row = differing.next(row + 1)) {
          found.add(table.entities()[from + row], copy.start + from + row);
        }
        differing.clear(0, to - from);
      }
    }
  }

  void clear() {
    for (int i = 0; i < count; i++) {
      Copy copy = copies.get(i);
      if (copy.table != null) {
        positionsById[copy.table.id()] = 0;
        copy.table = null;
      }
    }
    values.release(0, rows);
    count = 0;
    rows = 0;
  }

  private @Nullable Copy find(int tableId) {
    int position = tableId >= 0 && tableId < positionsById.length ? positionsById[tableId] : 0;
    return position == 0 ? null : copies.get(position - 1);
  }

  private void add(Table table) {
    int id = table.id();
    int size = table.size();
    values.fit(rows + size);
    positionsById = Growth.fit(positionsById, id + 1);
    if (count == copies.size()) {
      copies.add(new Copy());
    }
    for (int from = 0, to; from < size; from = to) {
      to = endOfColumn(table, from, size);
      values.copy(table.column(type, from), 0, rows + from, to - from);
    }
    Copy copy = copies.get(count);
    // Only stores follow, so that an Error leaves the table with a whole copy or none.
    copy.table = table;
    copy.start = rows;
    copy.rows = size;
    copy.covered = size;
    rows += size;
    positionsById[id] = ++count;
  }

  /** The rows past a table's capacity lie in a twin of the column. */
  private static int endOfColumn(Table table, int from, int rows) {
    return from < table.capacity() ? Math.min(table.capacity(), rows) : rows;
  }
}
