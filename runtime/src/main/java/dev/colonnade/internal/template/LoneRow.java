package dev.colonnade.internal.template;

import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.TypeSet;
import dev.colonnade.spi.BundleSlot;

/**
 * The most common template: one entity with nothing to translate, disable or share. It is spawned
 * as a bundle is, since an {@link Installer}'s preparation would take longer than its row.
 */
public final class LoneRow {
  private final TypeSet types;
  private final Column[] values;

  LoneRow(Group group) {
    types = group.types;
    values = new Column[group.stored.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = group.stored[i].values().column;
    }
  }

  public Table tableIn(Tables tables) {
    return tables.probed(tables.archetypeOf(types));
  }

  public void writeTo(BundleSlot slot) {
    int row = slot.row();
    for (int i = 0; i < values.length; i++) {
      values[i].layout.copy(values[i].columns(), 0, slot.columns(i), row);
    }
  }

  /** Gives its values to a table's rows from one on. For sync points only. */
  public void fill(Table table, int first) {
    Column[] columns = table.columnsAt(first);
    for (int i = 0; i < values.length; i++) {
      columns[i].fill(first, table.size() - first, values[i].columns(), 0);
    }
  }
}
