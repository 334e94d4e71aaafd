package dev.colonnade.internal.persist.load;

import dev.colonnade.Time;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.SharedValues;
import dev.colonnade.internal.storage.UnhashableValue;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * A save in the types of today's schema, which a world can take without any further check.
 *
 * @param time its time
 * @param slots its handle allocator's state
 * @param singletons by type, a column of one row for each singleton that the save has
 * @param sharedValues for each shared type, its values in the order that they came into use
 * @param tables the rows
 * @param relations by type, the edges
 */
public record StagedWorld(
    Time time,
    SavedSlots slots,
    Map<Integer, Column> singletons,
    Collection<Column> sharedValues,
    List<Rows> tables,
    Map<Integer, Links> relations) {

  /** Groups the shared values on trial, among themselves and with those that will stay. */
  public void requireHashable(SharedValues staying) throws IOException {
    List<Column> columns = new ArrayList<>(sharedValues);
    for (Rows rows : tables) {
      for (Cells cells : rows.components().values()) {
        if (cells.sharedRow() == SavedTable.UNSHARED && cells.values().layout.isShared()) {
          columns.add(cells.values());
        }
      }
    }
    SharedValues arriving = new SharedValues();
    try {
      for (Column values : columns) {
        for (int row = 0; row < values.capacity(); row++) {
          staying.intern(values, row);
          arriving.retain(arriving.intern(values, row));
        }
      }
    } catch (UnhashableValue failure) {
      throw new IOException(failure.getMessage(), failure.getCause());
    }
  }

  /**
   * Entities with the same types. They belong in several tables if a shared component has a value
   * in each row.
   *
   * @param handles the entities
   * @param types their components and relations
   * @param components by type, their components
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  public record Rows(long[] handles, int[] types, Map<Integer, Cells> components) {}

  /**
   * One component of some rows.
   *
   * @param values a value for each row, or one of the {@link #sharedValues}
   * @param sharedRow which of the shared values all rows have, or {@link SavedTable#UNSHARED}
   * @param disabled the rows in which the component is disabled
   */
  record Cells(Column values, int sharedRow, Bits disabled) {}

  /**
   * The edges of one relation.
   *
   * @param ends their ends and order
   * @param payloads their values, by edge number
   */
  public record Links(SavedEdges ends, Column payloads) {
    public void addTo(Edges edges) {
      int[] rows = new int[ends.sources().length];
      for (int i = 0; i < rows.length; i++) {
        rows[i] = edges.add(ends.sources()[i], ends.targets()[i]);
        edges.write(rows[i], payloads.columns(), i);
      }
      for (int number : ends.incoming()) {
        edges.moveLast(rows[number], Edges.IN);
      }
    }
  }
}
