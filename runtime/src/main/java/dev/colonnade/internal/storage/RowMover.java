package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Moves groups of rows a column at a time. For sync points only. */
public final class RowMover {
  private final Entities entities;
  private final Pending pending;
  private final Tables tables;
  private final EntityIndex index;
  private final List<IntList> groups = new ArrayList<>();
  private final List<Table> destinations = new ArrayList<>();
  private final IntList rows;
  private final IntList sources;
  private final IntList targets;

  public RowMover(WorldData data) {
    entities = data.entities;
    pending = data.pending;
    tables = data.tables;
    index = data.index;
    sources = data.spare.ints();
    targets = data.spare.ints();
    rows = data.spare.ints();
    data.spare.track(groups::clear);
  }

  /** Puts every entity in the table in which it belongs, at the cost of the rows that changed. */
  public void settle() {
    if (entities.spawnCount > 0) {
      mergeTwins();
    }
    if (!entities.changedTables.isEmpty()) {
      moveChangedRows();
    }
  }

  /**
   * Appends rows to another table, with the types that both have, and returns the first new row.
   * The caller fills the other columns and has the old rows {@linkplain #close closed}.
   */
  public int move(Table from, Table to, IntList rows) {
    int first = copy(from, to, rows);
    place(to, first);
    return first;
  }

  /** Is {@link #move} for a caller that updates the entities' records itself. */
  public int copy(Table from, Table to, IntList rows) {
    int count = rows.size();
    int[] old = rows.array();
    int first = to.extend(count);
    if (areAdjacent(old, count)) {
      copyRange(from, old[0], to, first, count);
      Arrays.fill(from.entities(), old[0], old[0] + count, 0);
    } else {
      copyRows(from, old, to, range(first, count), count);
    }
    return first;
  }

  /** Moves every row to the end of another table, and returns the first new row. */
  public int moveAll(Table from, Table to) {
    int first = to.size();
    if (first == 0) {
      to.takeRows(from);
      tables.swapIds(from, to);
    } else {
      to.extend(from.size());
      copyRange(from, 0, to, first, from.size());
      place(to, first);
      from.truncate(0);
    }
    tables.shrank(from);
    return first;
  }

  /** Copies a column's rows from {@code from} on to the given rows, counted from {@code first}. */
  public void scatter(Column source, int from, Column target, int first, IntList rows) {
    int[] to = sources.resize(rows.size());
    for (int i = 0; i < rows.size(); i++) {
      to[i] = first + rows.get(i);
    }
    target.copy(source, range(from, rows.size()), to, rows.size());
  }

  /** Removes vacated rows, whose handles are 0, by moving the table's last rows into them. */
  public void close(Table table, IntList vacated) {
    int size = table.size() - vacated.size();
    if (size > 0) {
      long[] handles = table.entities();
      int[] from = sources.resize(vacated.size());
      int[] to = targets.resize(vacated.size());
      int count = 0;
      int last = size;
      for (int i = 0; i < vacated.size(); i++) {
        int row = vacated.get(i);
        if (row < size) {
          while (handles[last] == 0) {
            last++;
          }
          index.move(handles[last], table.id(), row);
          from[count] = last++;
          to[count++] = row;
        }
      }
      copyRows(table, from, table, to, count);
    }
    table.truncate(size);
    tables.shrank(table);
  }

  private void mergeTwins() {
    List<Table> grown = entities.grownTables;
    for (int i = 0; i < grown.size(); i++) {
      Table table = grown.get(i);
      table.reserve(table.size());
      table.changes.spawnSerials.clear();
    }
    grown.clear();
    entities.spawnCount = 0;
    entities.hasTwins = false;
  }

  private void moveChangedRows() {
    List<Table> changed = entities.changedTables;
    for (int i = 0; i < changed.size(); i++) {
      moveOut(changed.get(i));
    }
    for (int i = 0; i < changed.size(); i++) {
      Table table = changed.get(i);
      TableChanges changes = table.changes;
      changes.changed.clear(changes.vacated);
      close(table, changes.vacated);
      changes.vacated.clear();
    }
    changed.clear();
    pending.clear();
  }

  private void moveOut(Table home) {
    IntList entries = home.changes.reshaped;
    for (int i = 0; i < entries.size(); i++) {
      int entry = entries.get(i);
      int shape = pending.shape(entry);
      if (shape == home.id()) {
        int row = index.row(pending.entity(entry));
        index.move(pending.entity(entry), shape, row);
        home.changes.changed.set(row, false);
      } else if (shape != 0) {
        groupFor(tables.get(shape)).add(entry);
      }
    }
    entries.clear();
    for (int i = 0; i < destinations.size(); i++) {
      moveGroup(home, destinations.get(i), groups.get(i));
      destinations.get(i).changes.group = -1;
      groups.get(i).clear();
    }
    destinations.clear();
  }

  private IntList groupFor(Table shape) {
    if (shape.changes.group < 0) {
      shape.changes.group = destinations.size();
      destinations.add(shape);
      if (groups.size() < destinations.size()) {
        groups.add(new IntList());
      }
    }
    return groups.get(shape.changes.group);
  }

  private void moveGroup(Table home, Table shape, IntList entries) {
    int count = entries.size();
    int[] row = rows.resize(count);
    IntList vacated = home.changes.vacated;
    for (int i = 0; i < count; i++) {
      row[i] = index.row(pending.entity(entries.get(i)));
      vacated.add(row[i]);
    }
    int first = move(home, shape, rows);
    for (int type : shape.valueTypes) {
      if (!home.has(type)) {
        for (int i = 0; i < count; i++) {
          row[i] = pending.row(entries.get(i), type);
        }
        shape.column(type).copy(pending.column(type), row, range(first, count), count);
      }
    }
    for (int type : shape.enableableTypes) {
      if (!home.has(type)) {
        Bits disabled = shape.disabled(type);
        for (int i = 0; i < count; i++) {
          disabled.set(first + i, pending.isDisabled(entries.get(i), type));
        }
      }
    }
  }

  private void place(Table table, int first) {
    long[] handles = table.entities();
    for (int row = first; row < table.size(); row++) {
      index.move(handles[row], table.id(), row);
    }
  }

  private int[] range(int first, int count) {
    int[] rows = targets.resize(count);
    for (int i = 0; i < count; i++) {
      rows[i] = first + i;
    }
    return rows;
  }

  private static boolean areAdjacent(int[] rows, int count) {
    for (int i = 1; i < count; i++) {
      if (rows[i] != rows[0] + i) {
        return false;
      }
    }
    return true;
  }

  private static void copyRange(Table from, int fromRow, Table to, int toRow, int count) {
    System.arraycopy(from.entities(), fromRow, to.entities(), toRow, count);
    for (int type : to.valueTypes) {
      if (from.has(type)) {
        to.column(type).copy(from.column(type), fromRow, toRow, count);
      }
    }
    for (int type : to.enableableTypes) {
      if (from.has(type)) {
        to.disabled(type).include(from.disabled(type), fromRow, fromRow + count, toRow);
      }
    }
  }

  private static void copyRows(Table from, int[] fromRows, Table to, int[] toRows, int count) {
    long[] fromEntities = from.entities();
    long[] toEntities = to.entities();
    for (int i = 0; i < count; i++) {
      toEntities[toRows[i]] = fromEntities[fromRows[i]];
      fromEntities[fromRows[i]] = 0;
    }
    for (int type : to.valueTypes) {
      if (from.has(type)) {
        to.column(type).copy(from.column(type), fromRows, toRows, count);
      }
    }
    for (int type : to.enableableTypes) {
      if (from.has(type) && !from.disabled(type).isEmpty()) {
        Bits source = from.disabled(type);
        Bits target = to.disabled(type);
        for (int i = 0; i < count; i++) {
          target.set(toRows[i], source.get(fromRows[i]));
        }
      }
    }
  }
}
