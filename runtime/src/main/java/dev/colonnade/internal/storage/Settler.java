package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;

/** Puts every entity in the table in which it belongs, at the cost of the rows that changed. */
public final class Settler {
  private final Entities entities;
  private final Tables tables;
  private final Pending pending;
  private final EntityIndex index;
  private final RowMover mover;
  private final List<IntList> groups = new ArrayList<>();
  private final List<Table> destinations = new ArrayList<>();
  private final IntList rows;

  public Settler(WorldData data, RowMover mover) {
    this.mover = mover;
    entities = data.entities;
    tables = data.tables;
    pending = data.pending;
    index = data.index;
    rows = data.spare.ints();
    data.spare.track(groups::clear);
  }

  public void settle() {
    if (entities.spawnCount > 0) {
      mergeTwins();
    }
    if (!entities.changedTables.isEmpty()) {
      moveChangedRows();
    }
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
      mover.close(table, changes.vacated);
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
      move(home, destinations.get(i), groups.get(i));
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

  private void move(Table home, Table shape, IntList entries) {
    int count = entries.size();
    int[] row = rows.resize(count);
    IntList vacated = home.changes.vacated;
    for (int i = 0; i < count; i++) {
      row[i] = index.row(pending.entity(entries.get(i)));
      vacated.add(row[i]);
    }
    int first = mover.move(home, shape, rows);
    for (int type : shape.valueTypes) {
      if (!home.has(type)) {
        for (int i = 0; i < count; i++) {
          row[i] = pending.row(entries.get(i), type);
        }
        mover.gather(pending.column(type), rows, shape.column(type), first);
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
}
