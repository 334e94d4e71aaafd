package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.BundleQueue;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.spi.BundleSlot;
import dev.colonnade.spi.Layout;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one archetype and one combination of shared values, as dense parallel arrays.
 *
 * <p>Users may hold the arrays between sync points, so rows appended past the capacity go to twin
 * columns, which {@link #reserve} merges. Row numbers, handles and enable bits span both.
 */
public final class Table {
  public final Archetype archetype;

  /** The shared values, in the order of their types. */
  final SharedValue[] sharedValues;

  /** The types that have a value in each row, ascending. */
  public final int[] valueTypes;

  public final int[] enableableTypes;
  private final @Nullable Object[] typedByType;
  private final @Nullable Column[] columnsByType;
  private final Column[] columns;
  private final BundleSlot slot;
  private final Bits[] disabled;
  private final @Nullable Bits[] disabledByType;
  public final TableChanges changes = new TableChanges();
  private Column @Nullable [] twins;
  private @Nullable BundleSlot twinSlot;
  private long[] entities = new long[0];
  private int capacity;
  private int size;
  int id;

  Table(Archetype archetype, SharedValue[] sharedValues, Catalog catalog) {
    this.archetype = archetype;
    this.sharedValues = sharedValues;
    int[] types = archetype.types;
    valueTypes =
        Arrays.stream(types)
            .filter(type -> catalog.hasFields(type))
            .filter(type -> !catalog.is(type, Layout.SHARED | Layout.RELATION))
            .toArray();
    enableableTypes =
        Arrays.stream(types).filter(type -> catalog.is(type, Layout.ENABLEABLE)).toArray();
    disabled = new Bits[enableableTypes.length];
    Arrays.setAll(disabled, i -> new Bits());
    disabledByType = new Bits[disabled.length == 0 ? 0 : catalog.typeCount()];
    for (int i = 0; i < disabled.length; i++) {
      disabledByType[enableableTypes[i]] = disabled[i];
    }
    typedByType = new Object[catalog.typeCount()];
    columnsByType = new Column[catalog.typeCount()];
    for (int type : types) {
      typedByType[type] = catalog.layout(type).newColumns();
    }
    for (int type : valueTypes) {
      columnsByType[type] = new Column(catalog.layout(type));
      typedByType[type] = column(type).columns();
    }
    columns = Arrays.stream(valueTypes).mapToObj(this::column).toArray(Column[]::new);
    slot = Column.slotOf(columns);
    for (int i = 0; i < sharedValues.length; i++) {
      typedByType[archetype.sharedTypes[i]] = sharedValues[i].column.columns();
    }
  }

  /** {@return the number by which entities' records name this table, or 0 once it is dropped} */
  public int id() {
    return id;
  }

  /** {@return the rows in use, counting those that the next sync point vacates} */
  public int size() {
    return size;
  }

  /** {@return the rows that the columns hold, and so the first row of the twins} */
  public int capacity() {
    return capacity;
  }

  /** {@return the live array of handles by row, in which 0 marks a vacated row} */
  public long[] entities() {
    return entities;
  }

  public boolean has(int type) {
    return typedByType[type] != null;
  }

  public boolean hasColumn(int type) {
    return columnsByType[type] != null;
  }

  /** {@return the column of one of the {@link #valueTypes}} */
  public Column column(int type) {
    return Objects.requireNonNull(columnsByType[type]);
  }

  /** {@return the column or twin that holds a row, at {@link #localRow}} */
  public Column column(int type, int row) {
    return row < capacity
        ? column(type)
        : Objects.requireNonNull(twins)[Arrays.binarySearch(valueTypes, type)];
  }

  public int localRow(int row) {
    return row < capacity ? row : row - capacity;
  }

  /** {@return where a row's value of a type is in {@link #columns(int, int)}} */
  public int valueRow(int type, int row) {
    return hasColumn(type) ? localRow(row) : 0;
  }

  /** {@return the generated columns object for rows within the capacity, or null if absent} */
  public @Nullable Object columns(int type) {
    return typedByType[type];
  }

  /** {@return the generated columns object for a row's value, or null if the type is absent} */
  public @Nullable Object columns(int type, int row) {
    return row < capacity || !hasColumn(type) ? typedByType[type] : column(type, row).columns();
  }

  /** {@return the rows in which an enableable type that the table has is disabled} */
  public Bits disabled(int type) {
    return Objects.requireNonNull(disabledByType[type]);
  }

  /** {@return what {@link #disabled} gives, or null if the table lacks the type} */
  @Nullable Bits findDisabled(int type) {
    return type < disabledByType.length ? disabledByType[type] : null;
  }

  /** {@return the value of a shared type that the table has} */
  public SharedValue sharedValue(int type) {
    return sharedValues[Arrays.binarySearch(archetype.sharedTypes, type)];
  }

  /** {@return where the values of the next row go} No column's array is replaced to make room. */
  public BundleSlot nextSlot() {
    return size < capacity ? slot.at(size) : overflow();
  }

  /** Appends the row that {@link #nextSlot} or {@link #reserve} has made room for. */
  public int append(long entity) {
    entities[size] = entity;
    return size++;
  }

  /** Appends rows whose contents are unspecified, and returns the first. For sync points only. */
  public int extend(int count) {
    reserve(size + count);
    size += count;
    return size - count;
  }

  /** Gives the last rows the values that a queue has claimed for them. */
  public void fillLastRows(BundleQueue queue) {
    queue.copyClaimed(columns, size);
  }

  /** Appends adjacent rows of another table, with the types that both have. */
  void appendRange(Table source, int from, int count) {
    int first = extend(count);
    System.arraycopy(source.entities, from, entities, first, count);
    for (int type : valueTypes) {
      if (source.has(type)) {
        column(type).copy(source.column(type), from, first, count);
      }
    }
    for (int type : enableableTypes) {
      if (source.has(type)) {
        disabled(type).include(source.disabled(type), from, from + count, first);
      }
    }
  }

  /** Gives the columns room for a number of rows, twins' included. For sync points only. */
  public void reserve(int rows) {
    if (rows > capacity) {
      resize(Growth.next(capacity, rows));
    }
  }

  /** Drops the rows from {@code newSize} on. For sync points only. */
  public void truncate(int newSize) {
    for (Column column : columns) {
      column.release(newSize, size);
    }
    for (Bits bits : disabled) {
      bits.clear(newSize, size);
    }
    size = newSize;
  }

  /** Takes all of another table's rows by exchanging arrays with it. This table is empty. */
  void takeRows(Table source) {
    for (int type : source.valueTypes) {
      if (hasColumn(type)) {
        column(type).swap(source.column(type));
      } else {
        source.column(type).release(0, source.size);
      }
    }
    for (int type : source.enableableTypes) {
      if (has(type)) {
        disabled(type).swap(source.disabled(type));
      } else {
        source.disabled(type).clear(0, source.size);
      }
    }
    long[] ownEntities = entities;
    int ownCapacity = capacity;
    adopt(source.entities, source.capacity, source.size);
    source.adopt(ownEntities, ownCapacity, 0);
  }

  void trim() {
    resize(size);
    for (Bits bits : disabled) {
      bits.trim();
    }
    changes.trim();
  }

  public long bytes() {
    long bytes = (long) Long.BYTES * entities.length;
    for (int i = 0; i < valueTypes.length; i++) {
      bytes += column(valueTypes[i]).bytes() + (twins == null ? 0 : twins[i].bytes());
    }
    for (Bits bits : disabled) {
      bytes += bits.bytes();
    }
    return bytes;
  }

  /** Takes the handles of rows whose columns have just been exchanged for this table's. */
  public void adopt(long[] newEntities, int newCapacity, int newSize) {
    entities = newEntities;
    capacity = newCapacity;
    size = newSize;
    // A column that was not exchanged holds no rows, and keeps any spare room for the way back.
    for (int type : valueTypes) {
      if (column(type).capacity() < capacity) {
        column(type).resize(capacity, 0);
      }
    }
  }

  private BundleSlot overflow() {
    entities = Growth.fit(entities, size + 1);
    if (twins == null) {
      twins = new Column[valueTypes.length];
      Arrays.setAll(twins, i -> new Column(column(valueTypes[i]).layout));
      twinSlot = Column.slotOf(twins);
    }
    for (Column twin : twins) {
      twin.fit(size + 1 - capacity);
    }
    return Objects.requireNonNull(twinSlot).at(size - capacity);
  }

  private void resize(int newCapacity) {
    entities = Arrays.copyOf(entities, newCapacity);
    for (int i = 0; i < valueTypes.length; i++) {
      Column column = column(valueTypes[i]);
      column.resize(newCapacity, Math.min(size, capacity));
      if (twins != null && size > capacity) {
        column.copy(twins[i], 0, capacity, size - capacity);
      }
    }
    twins = null;
    twinSlot = null;
    capacity = newCapacity;
  }
}
