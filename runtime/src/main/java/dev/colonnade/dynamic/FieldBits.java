package dev.colonnade.dynamic;

import dev.colonnade.EntityList;
import dev.colonnade.FieldKind;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.FieldArrays;
import dev.colonnade.internal.world.CheckedReads;
import java.util.Objects;

/**
 * Reads one field of many entities. The caller's array holds their handles, then their rows, then
 * their values, so that a run of entities in one column needs one look-up of it.
 */
final class FieldBits {
  private final WorldData data;
  private final CheckedReads reads;

  FieldBits(WorldData data, CheckedReads reads) {
    this.data = data;
    this.reads = reads;
  }

  void read(EntityList entities, int type, DynamicField field, long[] into) {
    int count = Objects.requireNonNull(entities, "The list is null.").size();
    requireFit(field, count, Objects.requireNonNull(into, "The array is null."));
    data.requireSound();
    copyHandles(entities, into);
    boolean shared = field.type().layout.isShared();
    for (int from = 0; from < count; ) {
      long first = into[from];
      reads.columnsToRead(first, type);
      Object array = data.entities.column(first, type).array(field.index);
      int to = findRows(into, from, count, data.entities.row(first, type), shared);
      FieldArrays.widen(field.kind(), array, into, from, to);
      from = to;
    }
  }

  /** Stands apart, so that the JIT compiles it once and makes no {@code Entity} in it. */
  private static void copyHandles(EntityList entities, long[] into) {
    for (int i = 0; i < entities.size(); i++) {
      into[i] = entities.get(i).bits();
    }
  }

  /** Replaces handles by rows while they share the first one's column, and returns the end. */
  private int findRows(long[] handles, int from, int count, int firstRow, boolean shared) {
    EntityIndex index = data.index;
    int place = index.place(handles[from]);
    // Rows from a table's capacity on lie in its twin columns.
    int capacity = place > 0 ? data.tables.get(place).capacity() : 0;
    boolean inTwin = index.row(handles[from]) >= capacity;
    int offset = index.row(handles[from]) - firstRow;
    int to = from;
    for (; to < count && index.place(handles[to]) == place; to++) {
      int row = index.row(handles[to]);
      if ((row >= capacity) != inTwin) {
        break;
      }
      handles[to] = shared ? 0 : row - offset;
    }
    return to;
  }

  private static void requireFit(DynamicField field, int count, long[] into) {
    if (field.kind() == FieldKind.STRING || field.kind() == FieldKind.REFERENCE) {
      throw new IllegalArgumentException(
          field + " holds objects, which have no bits. Read it with get, one entity at a time.");
    }
    if (into.length < count) {
      throw new IllegalArgumentException(
          "The array has room for "
              + into.length
              + " values, and the list has "
              + count
              + " entities. Pass a longer array.");
    }
  }
}
