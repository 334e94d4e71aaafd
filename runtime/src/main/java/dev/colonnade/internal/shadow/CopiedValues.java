package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.LongIntMap;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Layout;

/** Copies of one type's value for some entities, wherever their rows move. */
final class CopiedValues {
  final Column values;
  private final LongList entities = new LongList();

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
    entities.add(entity);
    return row;
  }

  /** Takes from an entity the copy that has been found. The row stays, with no entity. */
  void forget(int row) {
    rowsByEntity.remove(entities.get(row));
    entities.array()[row] = 0;
  }

  void reserve(int count) {
    values.fit(size() + count);
    entities.reserve(count);
    rowsByEntity.reserve(size() + count);
  }

  void trim() {
    values.resize(size(), size());
    entities.trim();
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
  }
}
