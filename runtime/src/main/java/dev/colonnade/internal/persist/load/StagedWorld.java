package dev.colonnade.internal.persist.load;

import dev.colonnade.internal.persist.format.SavedEdges;
import dev.colonnade.internal.persist.format.SavedTable;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * A save in the types of today's schema, which a world can take without any further check.
 *
 * @param singletons by type, a column of one row for each singleton that the save has
 * @param sharedValues for each shared type, its values in the order that they came into use
 * @param tables the rows
 * @param relations by type, the edges
 */
public record StagedWorld(
    Map<Integer, Column> singletons,
    Collection<Column> sharedValues,
    List<Rows> tables,
    Map<Integer, Links> relations) {

  /**
   * {@return the {@link #sharedValues}, and the shared components that have a value in each row}
   */
  public List<Column> sharedColumns() {
    List<Column> columns = new ArrayList<>(sharedValues);
    for (Rows rows : tables) {
      for (Cells part : rows.components().values()) {
        if (part.sharedRow() == SavedTable.UNSHARED && part.values().layout().isShared()) {
          columns.add(part.values());
        }
      }
    }
    return columns;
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
  public record Cells(Column values, int sharedRow, Bits disabled) {}

  /**
   * The edges of one relation.
   *
   * @param ends their ends and order
   * @param payloads their values, by edge number
   */
  public record Links(SavedEdges ends, Column payloads) {}
}
