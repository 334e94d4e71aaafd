package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongIntMap;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Layout;

/** Copies of one type's value for some entities, wherever their rows move. */
final class CopiedValues {
  final Column values;
  private final LongList entities = new LongList();

  // Where an entity was when its copy came from a table's: that table's id and its row, or 0.
  private final LongList origins = new LongList();

  // Holds each row plus one. It is filled on demand, since most copies are never looked up.
  private final LongIntMap rowsByEntity = new LongIntMap();
  private int mapped;

  CopiedValues(Layout<?> layout) {
    values = new Column(layout);
  }

  int size() {
    return entities.size();
  }

  long entity(int row) {
    return entities.get(row);
  }

  /** {@return the table in which an entity may still be, or 0} */
  int tableId(int row) {
    return (int) (origins.get(row) >>> 32);
  }

  int tableRow(int row) {
    return (int) origins.get(row);
  }

  /** {@return the live array of entities by row} */
  long[] entities() {
    return entities.array();
  }

  /** {@return the row of an entity's copy, or -1} */
  int find(long entity) {
    for (; mapped < size(); mapped++) {
      rowsByEntity.put(entities.get(mapped), mapped + 1);
    }
    return rowsByEntity.get(entity) - 1;
  }

  /** Gives a copy to an entity that has none, and returns its row. */
  int add(long entity, Column source, int sourceRow) {
    int row = size();
    values.fit(row + 1);
    values.set(row, source.columns(), sourceRow);
    origins.resize(row + 1)[row] = 0;
    entities.add(entity);
    return row;
  }

  /**
   * Gives copies to the entities in some rows of a table, except the destroyed and those that have
   * one, for which it looks only if there {@code mayBeAny}. The list is overwritten.
   */
  void addAll(Table table, Column source, IntList rows, boolean mayBeAny) {
    int first = size();
    int[] listed = rows.array();
    values.fit(first + rows.size());
    long[] places = origins.resize(first + rows.size());
    entities.reserve(rows.size());
    long[] added = entities.array();
    // In a loop of their own, the cache misses overlap.
    for (int i = 0; i < rows.size(); i++) {
      added[first + i] = table.entities()[listed[i]];
    }
    int count = 0;
    for (int i = 0; i < rows.size(); i++) {
      long entity = added[first + i];
      if (entity != 0 && !(mayBeAny && find(entity) >= 0)) {
        added[first + count] = entity;
        places[first + count] = (long) table.id() << 32 | listed[i];
        listed[count++] = listed[i];
      }
    }
    values.gather(source, listed, first, count);
    entities.resize(first + count);
  }

  /** Takes from an entity the copy that has been found. The row stays, with no entity. */
  void forget(int row) {
    rowsByEntity.remove(entities.get(row));
    entities.array()[row] = 0;
  }

  void reserve(int count) {
    values.fit(size() + count);
    entities.reserve(count);
    origins.reserve(count);
    rowsByEntity.reserve(size() + count);
  }

  void trim() {
    values.resize(size(), size());
    entities.trim();
    origins.trim();
    rowsByEntity.trim();
  }

  void clear() {
    // One by one, so that a few cost little and make no garbage after there have been many.
    for (; mapped > 0; mapped--) {
      if (entities.get(mapped - 1) != 0) {
        rowsByEntity.remove(entities.get(mapped - 1));
      }
    }
    values.release(0, size());
    entities.clear();
    origins.clear();
  }
}
