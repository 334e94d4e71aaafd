package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Copies of one type's column in some tables. They are good until a row moves. */
final class CopiedTables {
  private final int type;
  private final Layout<?> layout;
  private final List<CopiedTable> inUse = new ArrayList<>();
  private final IntList differing = new IntList();
  private @Nullable CopiedTable[] byId = new CopiedTable[0];

  CopiedTables(int type, Layout<?> layout) {
    this.type = type;
    this.layout = layout;
  }

  boolean isEmpty() {
    return inUse.isEmpty();
  }

  /** Copies a table unless it has a copy, and hands on the entities that the copy lacks. */
  void cover(Table table, LongConsumer others) {
    CopiedTable copy = find(table.id());
    if (copy == null) {
      copy = add(table);
    }
    for (; copy.covered < table.size(); copy.covered++) {
      others.accept(table.entities()[copy.covered]);
    }
  }

  /** {@return the column that has a copy of a table's row, in the same row} */
  @Nullable Column holding(int tableId, int row) {
    CopiedTable copy = find(tableId);
    return copy != null && row < copy.rows ? copy.values : null;
  }

  /** Hands over the copies of the rows that differ, and perhaps of some that do not. */
  void compare(CopiedValues into) {
    // No entity is in two tables, so only the copies that are there now can be met again.
    boolean hadCopies = into.size() > 0;
    for (int i = 0; i < inUse.size(); i++) {
      CopiedTable copy = inUse.get(i);
      Table table = copy.table;
      if (table != null) {
        copy.listDiffering(table.column(type), differing);
        into.addAll(table, copy.values, differing, hadCopies);
      }
    }
  }

  void clear() {
    inUse.forEach(CopiedTable::clear);
    inUse.clear();
  }

  private @Nullable CopiedTable find(int tableId) {
    CopiedTable copy = tableId >= 0 && tableId < byId.length ? byId[tableId] : null;
    return copy == null || copy.table == null ? null : copy;
  }

  private CopiedTable add(Table table) {
    int id = table.id();
    if (id >= byId.length) {
      byId = Arrays.copyOf(byId, Growth.next(byId.length, id + 1));
    }
    CopiedTable copy = byId[id];
    if (copy == null) {
      copy = new CopiedTable(layout);
      byId[id] = copy;
    }
    // The rows past a table's capacity lie in a twin of the column.
    copy.fill(table.column(type), Math.min(table.size(), table.capacity()));
    inUse.add(copy);
    // This comes last, so that an Error leaves the table with a whole copy or none.
    copy.table = table;
    return copy;
  }
}
