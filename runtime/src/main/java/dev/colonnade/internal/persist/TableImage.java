package dev.colonnade.internal.persist;

import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Growth;
import java.util.Arrays;

/** A copy of one table's rows. */
final class TableImage {
  private final Table table;
  private final Column[] columns;
  private final Bits[] disabled;
  private long[] entities = new long[0];
  private int size;

  TableImage(Table table) {
    this.table = table;
    columns = new Column[table.valueTypes().length];
    disabled = new Bits[table.enableableTypes().length];
    Arrays.setAll(columns, i -> new Column(live(i).layout()));
    Arrays.setAll(disabled, i -> new Bits());
  }

  Table table() {
    return table;
  }

  void capture() {
    int rows = table.size();
    entities = Growth.copy(table.entities(), rows, entities);
    for (int i = 0; i < columns.length; i++) {
      columns[i].release(Math.min(rows, size), size);
      columns[i].fit(rows);
      columns[i].copy(live(i), 0, 0, rows);
    }
    for (int i = 0; i < disabled.length; i++) {
      disabled[i].copyFrom(table.disabled(table.enableableTypes()[i]));
    }
    size = rows;
  }

  /** Refills the table, which has been emptied. */
  void restore() {
    table.extend(size);
    System.arraycopy(entities, 0, table.entities(), 0, size);
    for (int i = 0; i < columns.length; i++) {
      live(i).copy(columns[i], 0, 0, size);
    }
    for (int i = 0; i < disabled.length; i++) {
      table.disabled(table.enableableTypes()[i]).copyFrom(disabled[i]);
    }
  }

  private Column live(int position) {
    return table.column(table.valueTypes()[position]);
  }
}
