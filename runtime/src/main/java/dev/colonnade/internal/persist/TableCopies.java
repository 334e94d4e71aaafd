package dev.colonnade.internal.persist;

import dev.colonnade.internal.persist.CopiedValues.Address;
import dev.colonnade.internal.storage.SharedValue;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Growth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A checkpoint's copy of every table's rows, and of the ids by which the index names them. */
final class TableCopies {
  // A copy's own object, the headers of its arrays, and its place in the lists and the set.
  private static final int COPY_BYTES = 168;
  private static final int BITS_BYTES = 48;

  private final Tables tables;
  private final List<Table> occupied = new ArrayList<>();
  private final List<@Nullable Table> tablesById = new ArrayList<>();
  private final Set<Table> copied = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Copy> copies = new ArrayList<>();
  // Where in the list each copy is, by the id that its table had.
  private int[] positions = new int[0];

  TableCopies(Tables tables) {
    this.tables = tables;
  }

  void capture() {
    tables.listOccupied(occupied);
    for (int i = 0; i < occupied.size(); i++) {
      if (copied.add(occupied.get(i))) {
        copies.add(new Copy(occupied.get(i)));
      }
    }
    occupied.clear();
    for (int i = copies.size() - 1; i >= 0; i--) {
      if (copies.get(i).table.id() != 0) {
        copies.get(i).capture();
      } else {
        Collections.swap(copies, i, copies.size() - 1);
        copied.remove(copies.remove(copies.size() - 1).table);
      }
    }
    for (int i = 0; i < copies.size(); i++) {
      int id = copies.get(i).id;
      positions = Growth.fit(positions, id + 1);
      positions[id] = i;
    }
  }

  /** {@return where a row of a copied table has a component, or null if it lacks that} */
  @Nullable Address find(int tableId, int row, int type) {
    return copies.get(positions[tableId]).find(row, type);
  }

  long bytes() {
    long bytes = (long) Integer.BYTES * positions.length;
    for (int i = 0; i < copies.size(); i++) {
      bytes += copies.get(i).bytes();
    }
    return bytes;
  }

  void restore() {
    tablesById.clear();
    for (int i = 0; i < copies.size(); i++) {
      if (copies.get(i).size > 0) {
        enlist(copies.get(i));
      }
    }
    tables.reset(tablesById);
    for (int i = 0; i < copies.size(); i++) {
      if (copies.get(i).size > 0) {
        copies.get(i).restore();
      }
    }
  }

  /** Fills the empty tables of another world with the copies' own arrays. */
  void lend(Tables borrower) {
    // Values get their serials in the order that they came into use.
    Map<Long, Column> bySerial = new TreeMap<>();
    for (Copy copy : copies) {
      for (int i = 0; copy.size > 0 && i < copy.shared.length; i++) {
        bySerial.put(copy.serials[i], copy.shared[i]);
      }
    }
    Map<Long, SharedValue> lent = new HashMap<>();
    bySerial.forEach((serial, column) -> lent.put(serial, borrower.sharedValues.distinct(column)));
    for (Copy copy : copies) {
      if (copy.size > 0) {
        SharedValue[] values =
            Arrays.stream(copy.serials).mapToObj(lent::get).toArray(SharedValue[]::new);
        copy.lend(borrower.of(borrower.archetypeOf(copy.types), values));
      }
    }
  }

  private void enlist(Copy copy) {
    Table table = tables.successor(copy.table);
    if (table != copy.table) {
      copied.remove(copy.table);
      copied.add(table);
      copy.table = table;
    }
    while (tablesById.size() <= copy.id) {
      tablesById.add(null);
    }
    tablesById.set(copy.id, table);
  }

  private static final class Copy {
    private Table table;
    private int id;
    private final int[] types;
    private final long[] serials;
    // A shared value loses its references when its last table is dropped.
    private final Column[] shared;
    private final Column[] columns;
    private final Bits[] disabled;
    private long[] entities = new long[0];
    private int size;

    Copy(Table table) {
      this.table = table;
      columns = new Column[table.valueTypes.length];
      disabled = new Bits[table.enableableTypes.length];
      Arrays.setAll(columns, i -> new Column(live(i).layout));
      Arrays.setAll(disabled, i -> new Bits());
      shared = new Column[table.archetype.sharedTypes.length];
      Arrays.setAll(shared, i -> Column.ofOne(liveShared(i).layout, liveShared(i).columns(), 0));
      types = table.archetype.types;
      serials = new long[shared.length];
      Arrays.setAll(serials, i -> table.sharedValue(table.archetype.sharedTypes[i]).serial);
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
        disabled[i].copyFrom(table.disabled(table.enableableTypes[i]));
      }
      size = rows;
      id = table.id();
    }

    /** Refills the table, which has been emptied. */
    void restore() {
      for (int i = 0; i < shared.length; i++) {
        liveShared(i).copy(shared[i], 0, 0, 1);
      }
      table.extend(size);
      System.arraycopy(entities, 0, table.entities(), 0, size);
      for (int i = 0; i < columns.length; i++) {
        live(i).copy(columns[i], 0, 0, size);
      }
      for (int i = 0; i < disabled.length; i++) {
        table.disabled(table.enableableTypes[i]).copyFrom(disabled[i]);
      }
    }

    void lend(Table borrower) {
      for (int i = 0; i < columns.length; i++) {
        borrower.column(borrower.valueTypes[i]).borrow(columns[i]);
      }
      borrower.adopt(entities, size, size);
      for (int i = 0; i < disabled.length; i++) {
        borrower.disabled(borrower.enableableTypes[i]).copyFrom(disabled[i]);
      }
    }

    @Nullable Address find(int row, int type) {
      int own = Arrays.binarySearch(table.valueTypes, type);
      if (own >= 0) {
        return new Address(columns[own], row);
      }
      int common = Arrays.binarySearch(table.archetype.sharedTypes, type);
      return table.has(type) ? new Address(common >= 0 ? shared[common] : null, 0) : null;
    }

    long bytes() {
      long bytes = COPY_BYTES + (long) Long.BYTES * (entities.length + serials.length);
      for (Column column : columns) {
        bytes += column.footprint();
      }
      for (Column column : shared) {
        bytes += column.footprint();
      }
      for (Bits bits : disabled) {
        bytes += BITS_BYTES + bits.bytes();
      }
      // Counted from the start, so that a sum over checkpoints stays true as they age.
      return bytes + table.droppedBytes();
    }

    private Column liveShared(int position) {
      return table.sharedValue(table.archetype.sharedTypes[position]).column;
    }

    private Column live(int position) {
      return table.column(table.valueTypes[position]);
    }
  }
}
