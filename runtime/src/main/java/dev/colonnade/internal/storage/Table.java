package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.BundleQueue;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Chain;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.spi.BundleSlot;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one archetype and one combination of shared values, as dense parallel arrays.
 *
 * <p>Users may hold the arrays between sync points, so rows appended past the capacity go to twin
 * columns, which {@link #reserve} merges. Row numbers, handles and enable bits span both.
 */
public final class Table {
  /** Orders tables by their types and shared values, so that no walk depends on which is older. */
  public static final Comparator<Table> ORDER =
      (left, right) -> {
        int byTypes = Archetype.compare(left.archetype.types, right.archetype.types);
        return byTypes != 0
            ? byTypes
            : Archetype.compareValues(left.sharedValues, right.sharedValues);
      };

  private static final int MOST_SPARE_ROOM = 4;
  // This object, its changes and links, and the headers of its arrays.
  private static final int OWN_BYTES = 480;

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

  // What Tables needs to make and drop it.
  final Chain.Link<Table> amongAll = new Chain.Link<>(this);
  final Chain.Link<Table> amongEmpty = new Chain.Link<>(this);
  long serial;
  long emptiedAtSyncPoint;
  long emptiedAtCall;

  /** Whether a user has reserved room in it, so that it is never dropped. */
  public boolean isPermanent;

  Table(Archetype archetype, SharedValue[] sharedValues, Catalog catalog) {
    this.archetype = archetype;
    this.sharedValues = sharedValues;
    valueTypes = archetype.valueTypes;
    enableableTypes = archetype.enableableTypes;
    disabled = new Bits[enableableTypes.length];
    Arrays.setAll(disabled, i -> new Bits());
    disabledByType = disabled.length == 0 ? disabled : new Bits[catalog.typeCount()];
    for (int i = 0; i < disabled.length; i++) {
      disabledByType[enableableTypes[i]] = disabled[i];
    }
    typedByType = new Object[catalog.typeCount()];
    columnsByType = new Column[catalog.typeCount()];
    for (int type : valueTypes) {
      columnsByType[type] = new Column(catalog.layout(type));
      typedByType[type] = column(type).columns();
    }
    columns = new Column[valueTypes.length];
    Arrays.setAll(columns, i -> column(valueTypes[i]));
    slot = Column.slotOf(columns);
    for (int i = 0; i < sharedValues.length; i++) {
      typedByType[archetype.sharedTypes[i]] = sharedValues[i].column.columns();
    }
    for (int type : archetype.types) {
      if (typedByType[type] == null) {
        typedByType[type] = catalog.layout(type).newColumns();
      }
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

  /** {@return the columns or twins that hold a row, in the order of the {@link #valueTypes}} */
  public Column[] columnsAt(int row) {
    return row < capacity ? columns : Objects.requireNonNull(twins);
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

  /** {@return the column of a shared value, or null for any other type} */
  @Nullable Column findShared(int type) {
    int at = Arrays.binarySearch(archetype.sharedTypes, type);
    return at < 0 ? null : sharedValues[at].column;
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

  /** Is {@link #reserve}, but keeps none of the room if memory runs out. */
  public void reserveAllOrNothing(int rows) {
    try {
      reserve(rows);
    } catch (OutOfMemoryError failure) {
      resize(capacity);
      throw failure;
    }
  }

  /** Goes back to the capacity before a {@link #reserve} that has not been used. */
  public void unreserve(int earlierCapacity) {
    // First, so that no column is too short for it if memory runs out.
    capacity = earlierCapacity;
    resize(earlierCapacity);
  }

  /**
   * Makes room for spawns on the world, in twins so large that the sync point can take them as the
   * columns. No column's array is replaced.
   */
  public void reserveSpawns(int count) {
    changes.spawnSerials.reserve(count);
    if (size + count > capacity) {
      int merged = Growth.next(capacity, size + count);
      fitTwins(merged, merged);
    }
  }

  /** Gives back what {@link #reserveSpawns} has taken. */
  public void unreserveSpawns() {
    int overflow = Math.max(0, size - capacity);
    for (int i = 0; twins != null && i < twins.length; i++) {
      twins[i].resize(overflow, overflow);
    }
    changes.spawnSerials.trim();
    entities = Arrays.copyOf(entities, capacity + overflow);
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

  /**
   * {@return whether this table should get all of another's rows by {@link #takeRows}} That sizes
   * the columns that only one of them has to the other's capacity, which must not dwarf the rows.
   */
  boolean canTakeRows(Table source) {
    return size == 0
        && changes.arriving <= source.size
        && Math.max(capacity, source.capacity) / MOST_SPARE_ROOM <= source.size;
  }

  /** Makes the room that {@link #takeRows} needs, or keeps none of it. */
  void reserveExchange(Table source) {
    try {
      fitUnlessIn(source);
      source.fitUnlessIn(this);
    } catch (OutOfMemoryError failure) {
      resize(capacity);
      source.resize(source.capacity);
      throw failure;
    }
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

  /** Lets go of everything, in whatever state. Queries and checkpoints may still point here. */
  void drop() {
    id = 0;
    size = 0;
    trim();
  }

  void trim() {
    unreserve(size);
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

  /** {@return an estimate of what remains once it is dropped, for as long as it is pointed to} */
  public long droppedBytes() {
    long references = (long) typedByType.length + columnsByType.length + disabledByType.length;
    long bytes = OWN_BYTES + Integer.BYTES * references;
    for (Column column : columns) {
      bytes += column.footprint() - column.bytes();
    }
    for (SharedValue value : sharedValues) {
      bytes += value.column.footprint();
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

  private void fitUnlessIn(Table other) {
    for (int type : valueTypes) {
      if (!other.hasColumn(type) && column(type).capacity() < other.capacity) {
        column(type).resize(other.capacity, size);
      }
    }
  }

  private BundleSlot overflow() {
    if (size == 0) {
      // With no rows, nothing can be holding the arrays.
      reserve(1);
      return slot.at(0);
    }
    fitTwins(size + 1, size + 1 - capacity);
    return Objects.requireNonNull(twinSlot).at(size - capacity);
  }

  private void fitTwins(int rows, int twinRows) {
    entities = Growth.fit(entities, rows);
    if (twins == null) {
      Column[] made = new Column[columns.length];
      Arrays.setAll(made, i -> new Column(columns[i].layout));
      twinSlot = Column.slotOf(made);
      twins = made;
    }
    for (Column twin : twins) {
      twin.fit(twinRows);
    }
  }

  private void resize(int newCapacity) {
    for (int i = 0; i < valueTypes.length; i++) {
      Column column = column(valueTypes[i]);
      if (twins != null && size > capacity && twins[i].capacity() >= newCapacity) {
        twins[i].prepend(column, capacity, size - capacity);
        column.swap(twins[i]);
        continue;
      }
      if (column.capacity() != newCapacity) {
        column.resize(newCapacity, Math.min(size, capacity));
      }
      if (twins != null && size > capacity) {
        column.copy(twins[i], 0, capacity, size - capacity);
      }
    }
    if (entities.length != newCapacity) {
      entities = Arrays.copyOf(entities, newCapacity);
    }
    twins = null;
    twinSlot = null;
    capacity = newCapacity;
  }
}
