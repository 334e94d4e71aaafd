package dev.colonnade.internal.persist.load;

import dev.colonnade.internal.persist.load.StagedWorld.Cells;
import dev.colonnade.internal.persist.load.StagedWorld.Rows;
import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.SharedValue;
import dev.colonnade.internal.storage.SharedValues;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** Appends staged rows to their tables. For sync points only. */
public final class RowInstaller {

  private final Tables tables;
  private final EntityIndex index;

  public RowInstaller(WorldData data) {

    tables = data.tables;
    index = data.index;
  }

  public void install(StagedWorld staged) {
    // Values get their serials in the saved order, and are held until tables have them.
    SharedValues shared = tables.sharedValues;
    IdentityHashMap<Column, SharedValue[]> held = new IdentityHashMap<>();
    for (Column pool : staged.sharedValues()) {
      SharedValue[] values = new SharedValue[pool.capacity()];
      for (int row = 0; row < values.length; row++) {
        values[row] = shared.intern(pool, row);
        shared.retain(values[row]);
      }
      held.put(pool, values);
    }
    staged.tables().forEach(rows -> install(rows, held));
    held.values().stream().flatMap(Arrays::stream).forEach(shared::release);
  }

  private void install(Rows rows, IdentityHashMap<Column, SharedValue[]> held) {
    Archetype archetype = tables.archetypeOf(rows.types());
    List<Cells> shared = new ArrayList<>();
    boolean varies = false;
    for (int type : archetype.sharedTypes) {
      shared.add(cells(rows, type));
      varies |= cells(rows, type).sharedRow() == SavedTable.UNSHARED;
    }
    int count = rows.handles().length;
    int step = varies ? 1 : count;
    SharedValue[] values = new SharedValue[shared.size()];
    for (int row = 0; row < count; row += step) {
      for (int i = 0; i < values.length; i++) {
        Cells cells = shared.get(i);
        values[i] =
            cells.sharedRow() == SavedTable.UNSHARED
                ? tables.sharedValues.intern(cells.values(), row)
                : Objects.requireNonNull(held.get(cells.values()))[cells.sharedRow()];
      }
      append(tables.of(archetype, values), rows, row, step);
    }
  }

  private void append(Table table, Rows rows, int from, int count) {
    int first = table.size();
    long[] handles = rows.handles();
    // Taking the arrays saves a copy, but not at the price of room that was reserved.
    if (first == 0 && count == handles.length && count >= table.capacity() / 2) {
      for (int type : table.valueTypes) {
        table.column(type).swap(cells(rows, type).values());
      }
      table.adopt(handles, count, count);
    } else {
      table.extend(count);
      System.arraycopy(handles, from, table.entities(), first, count);
      for (int type : table.valueTypes) {
        table.column(type).copy(cells(rows, type).values(), from, first, count);
      }
    }
    for (int type : table.enableableTypes) {
      table.disabled(type).include(cells(rows, type).disabled(), from, from + count, first);
    }
    index.addRows(table.entities(), first, first + count, table.id());
  }

  private static Cells cells(Rows rows, int type) {
    return Objects.requireNonNull(rows.components().get(type));
  }
}
