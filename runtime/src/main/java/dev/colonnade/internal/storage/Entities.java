package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds and changes entities without moving a row, so that every value keeps its address until the
 * {@link RowMover} runs. Unless they say otherwise, methods take a living entity and a type that it
 * has.
 */
public final class Entities {
  private final Clock clock;
  private final EntityIndex index;
  private final Tables tables;
  private final Pending pending;
  public final Watchers watchers = new Watchers();
  final List<Table> changedTables = new ArrayList<>();
  final List<Table> grownTables = new ArrayList<>();
  int spawnCount;
  boolean hasTwins;

  Entities(Clock clock, EntityIndex index, Tables tables, Pending pending) {
    this.clock = clock;
    this.index = index;
    this.tables = tables;
    this.pending = pending;
  }

  /** {@return the serial of the next spawn on the world} */
  public int spawnCount() {
    return spawnCount;
  }

  /** {@return whether no entity has been spawned, destroyed or reshaped since it was settled} */
  public boolean isSettled() {
    return spawnCount == 0 && changedTables.isEmpty();
  }

  /** {@return whether some table has rows past its capacity} */
  public boolean hasTwins() {
    return hasTwins;
  }

  /** {@return whether any handle is alive} */
  public boolean isAlive(long entity) {
    return index.place(entity) != 0;
  }

  /** {@return whether any handle is alive and has a type} */
  public boolean has(long entity, int type) {
    int place = index.place(entity);
    return place != 0 && shapeAt(place).has(type);
  }

  /** {@return the table in which an entity belongs} */
  public Table shape(long entity) {
    return shapeAt(index.place(entity));
  }

  /** {@return what {@link #findColumns} gives if that is its table's own, and otherwise null} */
  public @Nullable Object columnsInTable(long entity, int type) {
    return hasTwins ? null : tables.columns(type, index.place(entity));
  }

  /**
   * {@return a living entity's row if all its values lie in its table's own columns, or else -1}
   */
  public int rowInTable(long entity) {
    return hasTwins ? -1 : index.rowInTable(entity);
  }

  /** {@return the generated columns object of a component, or null if any handle lacks it} */
  public @Nullable Object findColumns(long entity, int type) {
    int place = index.place(entity);
    Object columns = tables.columns(type, place);
    return columns != null && !hasTwins ? columns : displacedColumns(entity, place, type);
  }

  private @Nullable Object displacedColumns(long entity, int place, int type) {
    if (place > 0) {
      return tables.get(place).columns(type, index.row(entity));
    }
    return place == 0 ? null : pendingColumns(~place, type, index.row(entity));
  }

  public Object columns(long entity, int type) {
    return Objects.requireNonNull(findColumns(entity, type));
  }

  /** {@return the column behind {@link #columns}, or null for a tag} */
  public @Nullable Column findColumn(long entity, int type) {
    int place = index.place(entity);
    Table shape = shapeAt(place);
    if (!shape.hasColumn(type)) {
      return shape.findShared(type);
    }
    Table home = homeAt(place);
    return home.has(type) ? home.column(type, index.row(entity)) : pending.column(type);
  }

  /** Is {@link #findColumn} for a component that has fields. */
  public Column column(long entity, int type) {
    return Objects.requireNonNull(findColumn(entity, type));
  }

  /** {@return a component's row in its {@link #columns}} */
  public int row(long entity, int type) {
    int place = index.place(entity);
    int row = index.row(entity);
    return place > 0 ? tables.get(place).valueRow(type, row) : pendingRow(~place, type, row);
  }

  /** Is {@link #row} for a component that has fields and is not shared. */
  public int valueRow(long entity, int type) {
    return index.place(entity) > 0 && !hasTwins ? index.row(entity) : row(entity, type);
  }

  /** {@return whether an enableable component is enabled} */
  public boolean isEnabled(long entity, int type) {
    int place = index.place(entity);
    Table home = homeAt(place);
    return home.has(type)
        ? !home.disabled(type).get(index.row(entity))
        : !pending.isDisabled(~place, type);
  }

  /** {@return whether queries see a component, as they do unless it is disabled} */
  public boolean shows(long entity, int type) {
    return shape(entity).findDisabled(type) == null || isEnabled(entity, type);
  }

  /** Sets an enableable component's bit, and returns false if any handle lacks the component. */
  public boolean setEnabled(long entity, int type, boolean enabled) {
    int place = index.place(entity);
    Bits disabled = place > 0 ? tables.get(place).findDisabled(type) : null;
    boolean watched = watchers.before(entity);
    if (disabled != null) {
      disabled.set(index.row(entity), !enabled);
    } else if (place < 0 && shapeAt(place).has(type)) {
      setPendingEnabled(~place, type, index.row(entity), enabled);
    } else {
      return false;
    }
    clock.changed();
    if (watched) {
      watchers.after(entity);
    }
    return true;
  }

  private void setPendingEnabled(int entry, int type, int row, boolean enabled) {
    Bits disabled = tables.get(pending.home(entry)).findDisabled(type);
    if (disabled != null) {
      disabled.set(row, !enabled);
    } else {
      pending.setDisabled(entry, type, !enabled);
    }
  }

  /** Gives a new entity its table's next slot, which walks in progress do not reach. */
  public void spawn(long entity, Table table) {
    boolean watched = watchers.before(entity);
    IntList serials = table.changes.spawnSerials;
    if (serials.size() == 0) {
      grownTables.add(table);
    }
    int row = table.append(entity);
    if (row >= table.capacity()) {
      hasTwins = true;
    }
    serials.add(spawnCount++);
    index.add(entity, table.id(), row);
    if (watched) {
      watchers.after(entity);
    }
  }

  /** Changes the table in which an entity belongs. */
  public void reshape(long entity, int place, Table shape) {
    boolean watched = watchers.before(entity);
    setShape(entity, place, shape);
    if (watched) {
      watchers.after(entity);
    }
  }

  /** {@return the entity's {@link Pending} entry} */
  private int setShape(long entity, int place, Table shape) {
    clock.changed();
    if (place < 0) {
      pending.reshape(~place, shape.id());
      return ~place;
    }
    int row = index.row(entity);
    int entry = pending.add(place, row, shape.id());
    index.move(entity, ~entry, row);
    markChanged(tables.get(place), row);
    return entry;
  }

  /** Is {@link #reshape} for a new component, which is enabled and gets the head of its queue. */
  public void admit(long entity, int place, Table shape, int type, ValueQueues values) {
    boolean watched = watchers.before(entity);
    int entry = setShape(entity, place, shape);
    boolean returning = place < 0 && homeAt(place).has(type);
    if (shape.hasColumn(type)) {
      if (returning) {
        overwrite(entity, type, values);
      } else {
        pending.stage(entry, type, values.get(type));
      }
    }
    if (place < 0 && shape.findDisabled(type) != null) {
      setPendingEnabled(entry, type, index.row(entity), true);
    }
    if (watched) {
      watchers.after(entity);
    }
  }

  /** Gives a component that has a column the value at the head of its queue. */
  public void overwrite(long entity, int type, ValueQueues values) {
    ValueQueue value = values.get(type);
    value.layout.copy(value.columns(), value.head(), columns(entity, type), valueRow(entity, type));
  }

  public void destroy(long entity, int place) {
    boolean watched = watchers.before(entity);
    int row = index.row(entity);
    Table home = homeAt(place);
    if (place < 0) {
      pending.destroy(~place);
    } else {
      markChanged(home, row);
    }
    home.entities()[row] = 0;
    index.remove(entity);
    clock.changed();
    if (watched) {
      watchers.after(entity);
    }
  }

  /** {@return the table in which the entity at a place that is not 0 belongs} */
  public Table shapeAt(int place) {
    return tables.get(place > 0 ? place : pending.shape(~place));
  }

  void wipe() {
    watchers.stopAll();
    changedTables.clear();
    grownTables.clear();
    spawnCount = 0;
    hasTwins = false;
  }

  private void markChanged(Table table, int row) {
    if (table.changes.changed.isEmpty()) {
      changedTables.add(table);
    }
    table.changes.mark(row);
  }

  private Table homeAt(int place) {
    return tables.get(place > 0 ? place : pending.home(~place));
  }

  private @Nullable Object pendingColumns(int entry, int type, int row) {
    Table shape = tables.get(pending.shape(entry));
    if (!shape.hasColumn(type)) {
      return shape.columns(type, 0);
    }
    Table home = tables.get(pending.home(entry));
    return home.has(type) ? home.columns(type, row) : pending.column(type).columns();
  }

  private int pendingRow(int entry, int type, int row) {
    if (!tables.get(pending.shape(entry)).hasColumn(type)) {
      return 0;
    }
    Table home = tables.get(pending.home(entry));
    return home.has(type) ? home.localRow(row) : pending.row(entry, type);
  }
}
