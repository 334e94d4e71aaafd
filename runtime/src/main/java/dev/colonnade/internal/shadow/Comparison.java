package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.HandleOrder;
import dev.colonnade.internal.util.IntList;

/**
 * Reports those of a component's single copies that differ from the world. Each step is a short
 * loop over all of them, in which cache misses overlap.
 */
final class Comparison {
  private final int type;
  private final WorldData data;

  /** The world's values, in the rows of their copies. */
  private final Column current;

  private final HandleOrder order = new HandleOrder();
  private final IntList differing = new IntList();
  private final IntList rows = new IntList();

  Comparison(int type, WorldData data) {
    this.type = type;
    this.data = data;
    current = new Column(data.catalog.layout(type));
  }

  void reserve(int count) {
    current.fit(count);
    order.reserve(count);
    differing.reserve(count);
    rows.reserve(count);
  }

  /** Reports by handle, and brings the copies up to date. */
  void report(CopiedValues copies, Writes to) {
    int count = copies.size();
    current.fit(count);
    for (int copy = 0; copy < count; ) {
      int unmoved = readUnmoved(copies, copy);
      if (unmoved == 0) {
        readOne(copies, copy);
      }
      copy += Math.max(1, unmoved);
    }
    order.handles.clear();
    differing.clear();
    for (int copy = 0; copy < count; copy++) {
      if (!copies.values.isSame(copy, current, copy)) {
        order.handles.add(copies.entity(copy));
        differing.add(copy);
      }
    }
    order.sort();
    int[] sorted = rows.resize(differing.size());
    for (int rank = 0; rank < differing.size(); rank++) {
      sorted[rank] = differing.get(order.position(rank));
    }
    to.reportWrites(type, copies.entities(), copies.values, current, rows);
    copies.values.copy(current, 0, 0, count);
    current.release(0, count);
  }

  /**
   * Reads the entities from one on that are still where they were in one table, and counts them.
   */
  private int readUnmoved(CopiedValues copies, int first) {
    int id = copies.tableId(first);
    if (data.tables.columns(type, id) == null || !data.entities.isSettled()) {
      return 0;
    }
    Table table = data.tables.get(id);
    int[] from = rows.resize(copies.size() - first);
    int count = 0;
    for (int copy = first; copy < copies.size() && copies.tableId(copy) == id; copy++) {
      int row = copies.tableRow(copy);
      if (row >= table.size() || table.entities()[row] != copies.entity(copy)) {
        break;
      }
      from[count++] = row;
    }
    current.gather(table.column(type), from, first, count);
    return count;
  }

  /** An entity that has lost the component is taken to be like its copy. */
  private void readOne(CopiedValues copies, int copy) {
    Entities entities = data.entities;
    long entity = copies.entity(copy);
    Object columns = entities.findColumns(entity, type);
    if (columns == null) {
      current.set(copy, copies.values.columns(), copy);
    } else {
      current.set(copy, columns, entities.row(entity, type));
    }
  }
}
