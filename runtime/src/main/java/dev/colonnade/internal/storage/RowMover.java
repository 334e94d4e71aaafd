package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Moves the rows that leave a table, a column at a time, and fills their holes from its end. For
 * sync points only.
 */
public final class RowMover {
  private final Entities entities;
  private final Pending pending;
  private final Tables tables;
  private final EntityIndex index;
  private final List<Group> groups = new ArrayList<>();
  private final IntList leaving;
  private final IntList entries;
  private final IntList holes;
  private final IntList fillers;
  private int groupCount;

  /** The rows that go to one table, and their {@link Pending} entries. */
  private static final class Group {
    final IntList rows = new IntList();
    final IntList entries = new IntList();
    int shape;
    int first;
  }

  public RowMover(WorldData data) {
    entities = data.entities;
    pending = data.pending;
    tables = data.tables;
    index = data.index;
    leaving = data.spare.ints();
    entries = data.spare.ints();
    holes = data.spare.ints();
    fillers = data.spare.ints();
    data.spare.track(groups::clear);
  }

  /** Puts every entity in the table in which it belongs, at the cost of the rows that changed. */
  public void settle() {
    if (entities.spawnCount > 0) {
      mergeTwins();
    }
    List<Table> changed = entities.changedTables;
    if (!changed.isEmpty()) {
      for (int i = 0; i < changed.size(); i++) {
        settle(changed.get(i));
      }
      changed.clear();
      pending.clear();
    }
  }

  /** Appends rows to another table. The caller fills the columns that only that one has. */
  public void move(Table from, Table to, IntList rows) {
    if (rows.size() == from.size()) {
      moveAll(from, to);
    } else {
      int first = to.size();
      append(from, to, rows);
      place(to, first);
      close(from, rows);
    }
  }

  /** Is {@link #move} for every row, and returns the first new one. */
  public int moveAll(Table from, Table to) {
    int first = to.size();
    if (to.canTakeRows(from)) {
      to.takeRows(from);
      tables.swapIds(from, to);
    } else {
      to.appendRange(from, 0, from.size());
      place(to, first);
      from.truncate(0);
    }
    tables.shrank(from);
    return first;
  }

  /** Makes room for the {@link TableChanges#arriving} rows, or else keeps none of it. */
  public static void reserveMove(Table from, Table to) {
    if (to.changes.arriving == from.size() && to.canTakeRows(from)) {
      to.reserveExchange(from);
    } else {
      to.reserveAllOrNothing(to.size() + to.changes.arriving);
    }
  }

  /** Makes room to fill the holes that some of a table's rows will leave. */
  public void reserveClosing(Table table, int leavingRows) {
    holes.resize(Math.min(leavingRows, table.size() - leavingRows));
    fillers.resize(holes.size());
  }

  public void unreserveClosing() {
    holes.discard();
    fillers.discard();
  }

  /** Forgets a move that was interrupted. */
  public void wipe() {
    groupCount = 0;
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

  private void settle(Table home) {
    home.changes.takeRows(home.size(), leaving);
    if (pending.size() > 0) {
      formGroups(home);
    }
    for (int i = 0; i < groupCount; i++) {
      Group group = groups.get(i);
      Table shape = tables.get(group.shape);
      append(home, shape, group.rows);
      addStaged(home, shape, group);
      shape.changes.group = -1;
    }
    groupCount = 0;
    close(home, leaving);
  }

  /** Sorts the changed rows by where they go, and points each entity's record there. */
  private void formGroups(Table home) {
    long[] handles = home.entities();
    int[] rows = leaving.array();
    int count = leaving.size();
    int[] entry = entries.resize(count);
    // A loop of its own, so that its cache misses overlap.
    for (int i = 0; i < count; i++) {
      entry[i] = ~index.placeInSlot(handles[rows[i]]);
    }
    int left = 0;
    for (int i = 0; i < count; i++) {
      int row = rows[i];
      long entity = handles[row];
      if (entity != 0) {
        int shape = pending.shape(entry[i]);
        if (shape == home.id()) {
          index.move(entity, shape, row);
          continue;
        }
        Group group = groupFor(tables.get(shape));
        index.move(entity, shape, group.first + group.rows.size());
        group.rows.add(row);
        group.entries.add(entry[i]);
      }
      rows[left++] = row;
    }
    leaving.resize(left);
  }

  private Group groupFor(Table shape) {
    if (shape.changes.group < 0) {
      if (groupCount == groups.size()) {
        groups.add(new Group());
      }
      Group group = groups.get(groupCount);
      group.rows.clear();
      group.entries.clear();
      group.shape = shape.id();
      group.first = shape.size();
      shape.changes.group = groupCount++;
    }
    return groups.get(shape.changes.group);
  }

  private void addStaged(Table home, Table shape, Group group) {
    int count = group.entries.size();
    int[] entry = group.entries.array();
    int[] rows = group.rows.array();
    for (int type : shape.valueTypes) {
      if (!home.has(type)) {
        for (int i = 0; i < count; i++) {
          rows[i] = pending.row(entry[i], type);
        }
        shape.column(type).gather(pending.column(type), rows, group.first, count);
      }
    }
    for (int type : shape.enableableTypes) {
      if (!home.has(type) && pending.hasDisabled()) {
        Bits disabled = shape.disabled(type);
        for (int i = 0; i < count; i++) {
          disabled.set(group.first + i, pending.isDisabled(entry[i], type));
        }
      }
    }
  }

  /** Copies rows to the end of another table, and leaves 0 as their handles. */
  private static void append(Table from, Table to, IntList rows) {
    int[] row = rows.array();
    int count = rows.size();
    if (count > 0 && areAdjacent(row, count)) {
      to.appendRange(from, row[0], count);
      Arrays.fill(from.entities(), row[0], row[0] + count, 0);
      return;
    }
    int first = to.extend(count);
    long[] fromHandles = from.entities();
    long[] toHandles = to.entities();
    for (int i = 0; i < count; i++) {
      toHandles[first + i] = fromHandles[row[i]];
      fromHandles[row[i]] = 0;
    }
    for (int type : to.valueTypes) {
      if (from.has(type)) {
        to.column(type).gather(from.column(type), row, first, count);
      }
    }
    for (int type : to.enableableTypes) {
      if (from.has(type) && !from.disabled(type).isEmpty()) {
        for (int i = 0; i < count; i++) {
          to.disabled(type).set(first + i, from.disabled(type).get(row[i]));
        }
      }
    }
  }

  /** Removes vacated rows, whose handles are 0, by moving the table's last rows into them. */
  private void close(Table table, IntList vacated) {
    int size = table.size() - vacated.size();
    long[] handles = table.entities();
    int[] from = fillers.resize(Math.min(size, vacated.size()));
    int[] to = holes.resize(fillers.size());
    int count = 0;
    int last = size;
    for (int i = 0; i < vacated.size() && count < fillers.size(); i++) {
      int row = vacated.get(i);
      if (row < size) {
        while (handles[last] == 0) {
          last++;
        }
        handles[row] = handles[last];
        index.move(handles[row], table.id(), row);
        from[count] = last++;
        to[count++] = row;
      }
    }
    for (int type : table.valueTypes) {
      table.column(type).copy(table.column(type), from, to, count);
    }
    for (int type : table.enableableTypes) {
      Bits disabled = table.disabled(type);
      for (int i = 0; i < count && !disabled.isEmpty(); i++) {
        disabled.set(to[i], disabled.get(from[i]));
      }
    }
    table.truncate(size);
    tables.shrank(table);
  }

  private void place(Table table, int first) {
    long[] handles = table.entities();
    for (int row = first; row < table.size(); row++) {
      index.move(handles[row], table.id(), row);
    }
  }

  private static boolean areAdjacent(int[] rows, int count) {
    for (int i = 1; i < count; i++) {
      if (rows[i] != rows[0] + i) {
        return false;
      }
    }
    return true;
  }
}
