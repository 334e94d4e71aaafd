package dev.colonnade.internal.storage.column;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.Hashes;
import dev.colonnade.spi.BundleSlot;
import dev.colonnade.spi.Field;
import dev.colonnade.spi.Layout;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The values of one type: an array for each field, behind the generated columns object through
 * which typed code reads them. That object stays the same when the arrays are replaced.
 */
public class Column {
  // Below this, one call of the generated copy for each row beats one loop for each field.
  private static final int FEW_ROWS = 4;
  // The headers, padding and references of a column's objects, and of each field's array.
  private static final int OWN_BYTES = 96;
  private static final int FIELD_BYTES = 32;

  public final Layout<?> layout;
  private final Object typed;
  private final FieldKind[] kinds;
  private final boolean hasReferences;
  private Object[] arrays;
  private int capacity;

  public Column(Layout<?> layout) {
    this(layout, 0);
  }

  public Column(Layout<?> layout, int capacity) {
    this.layout = layout;
    this.capacity = capacity;
    List<Field> fields = layout.columns();
    kinds = new FieldKind[fields.size() + (layout.is(Layout.RELATION) ? 1 : 0)];
    arrays = new Object[kinds.length];
    boolean references = false;
    for (int i = 0; i < kinds.length; i++) {
      kinds[i] = i < fields.size() ? fields.get(i).kind() : FieldKind.ENTITY;
      arrays[i] = newArray(i, capacity);
      references |= arrays[i] instanceof Object[];
    }
    hasReferences = references;
    typed = layout.newColumns();
    layout.bind(typed, arrays);
  }

  /** {@return a column of one row that holds each field's default} */
  public static Column ofDefaults(Layout<?> layout) {
    Column column = new Column(layout, 1);
    for (int field = 0; field < layout.columns().size(); field++) {
      column.fillDefault(field, 0, 1);
    }
    return column;
  }

  /** {@return a column of one row that holds a copy of the value at an address} */
  public static Column ofOne(Layout<?> layout, Object columns, int row) {
    Column column = new Column(layout, 1);
    column.set(0, columns, row);
    return column;
  }

  /** {@return a slot that leads to a row of each of some columns} */
  public static BundleSlot slotOf(Column[] columns) {
    Object[] typed = new Object[columns.length];
    Arrays.setAll(typed, i -> columns[i].typed);
    return new BundleSlot(typed);
  }

  /** {@return the generated columns object} */
  public final Object columns() {
    return typed;
  }

  /** {@return a field's live array} A relation's targets follow its last field. */
  public final Object array(int field) {
    return arrays[field];
  }

  public final int capacity() {
    return capacity;
  }

  /** Makes room for a number of rows, keeping every value. */
  public final void fit(int rows) {
    if (rows > capacity) {
      resize(Growth.next(capacity, rows), capacity);
    }
  }

  /** Replaces the arrays, keeping the first {@code kept} rows. */
  public final void resize(int newCapacity, int kept) {
    Object[] resized = new Object[arrays.length];
    for (int i = 0; i < resized.length; i++) {
      resized[i] = newArray(i, newCapacity);
      System.arraycopy(arrays[i], 0, resized[i], 0, kept);
    }
    bind(resized, newCapacity);
  }

  /** Exchanges arrays with another column of the type. */
  public final void swap(Column other) {
    Object[] own = arrays;
    int ownCapacity = capacity;
    bind(other.arrays, other.capacity);
    other.bind(own, ownCapacity);
  }

  /** Takes another column's arrays as its own too, so neither may be written. */
  public final void borrow(Column other) {
    bind(other.arrays, other.capacity);
  }

  /** Moves the first {@code kept} rows back, to put another column's first rows before them. */
  public final void prepend(Column source, int count, int kept) {
    for (int i = 0; i < arrays.length; i++) {
      System.arraycopy(arrays[i], 0, arrays[i], count, kept);
      System.arraycopy(source.arrays[i], 0, arrays[i], 0, count);
    }
  }

  /** Copies the value at an address into a row. */
  public final void set(int row, Object fromColumns, int fromRow) {
    layout.copy(fromColumns, fromRow, typed, row);
  }

  /** Stores a record of the column's type. */
  public final void write(int row, Object record) {
    write(layout, typed, row, record);
  }

  /** Stores a record at an address. */
  public static <T> void write(Layout<T> layout, Object columns, int row, Object record) {
    layout.write(columns, row, layout.recordClass().cast(record));
  }

  /** Copies adjacent rows. The ranges do not overlap. */
  public final void copy(Column source, int from, int to, int count) {
    if (count < FEW_ROWS) {
      for (int i = 0; i < count; i++) {
        set(to + i, source.typed, from + i);
      }
    } else {
      for (int i = 0; i < arrays.length; i++) {
        System.arraycopy(source.arrays[i], from, arrays[i], to, count);
      }
    }
  }

  /** Copies the source's listed rows to adjacent ones. */
  public final void gather(Column source, int[] from, int to, int count) {
    if (count < FEW_ROWS) {
      for (int i = 0; i < count; i++) {
        set(to + i, source.typed, from[i]);
      }
    } else {
      for (int i = 0; i < arrays.length; i++) {
        RowCopies.gather(kinds[i], source.arrays[i], from, arrays[i], to, count);
      }
    }
  }

  /** Copies the source's row {@code from[i]} to row {@code to[i]}, for each {@code i}. */
  public final void copy(Column source, int[] from, int[] to, int count) {
    if (count < FEW_ROWS) {
      for (int i = 0; i < count; i++) {
        set(to[i], source.typed, from[i]);
      }
    } else {
      for (int i = 0; i < arrays.length; i++) {
        RowCopies.copy(kinds[i], source.arrays[i], from, arrays[i], to, count);
      }
    }
  }

  /** Copies the value at an address into adjacent rows. */
  public final void fill(int from, int count, Object fromColumns, int fromRow) {
    if (count > 0) {
      set(from, fromColumns, fromRow);
      for (Object array : arrays) {
        FieldArrays.repeat(array, from, count);
      }
    }
  }

  /** Gives one field of adjacent rows its declared default, if it has one. */
  public final void fillDefault(int field, int from, int count) {
    Object value = layout.columns().get(field).defaultValue();
    if (value != null && count > 0) {
      FieldArrays.set(kinds[field], arrays[field], from, value);
      FieldArrays.repeat(arrays[field], from, count);
    }
  }

  /** Drops the references in a range of rows, so that their objects can be collected. */
  public final void release(int from, int to) {
    if (hasReferences) {
      for (Object array : arrays) {
        if (array instanceof Object[] references) {
          Arrays.fill(references, from, to, null);
        }
      }
    }
  }

  public final int hash(int row, long seed) {
    long hash = seed + layout.name().hashCode();
    for (int i = 0; i < arrays.length; i++) {
      hash =
          arrays[i] instanceof Object[] references
              ? Hashes.with(hash, references[row])
              : Hashes.spread(hash + FieldArrays.bits(kinds[i], arrays[i], row));
    }
    return (int) (hash >>> 32);
  }

  /** {@return whether two rows are equal field by field, as a record's default equals has it} */
  public final boolean isEqual(int row, Column other, int otherRow) {
    return matches(row, other, otherRow, true);
  }

  /** Is {@link #isEqual}, but compares references other than strings by identity. */
  public final boolean isSame(int row, Column other, int otherRow) {
    return matches(row, other, otherRow, false);
  }

  public final long bytes() {
    long perRow = 0;
    for (FieldKind kind : kinds) {
      perRow += FieldArrays.width(kind);
    }
    return perRow * capacity;
  }

  /** {@return the {@link #bytes} of the values, and an estimate for the objects around them} */
  public final long footprint() {
    return bytes() + OWN_BYTES + (long) FIELD_BYTES * kinds.length;
  }

  private boolean matches(int row, Column other, int otherRow, boolean byEquals) {
    for (int i = 0; i < arrays.length; i++) {
      boolean equal;
      if (arrays[i] instanceof Object[] references) {
        Object own = references[row];
        Object others = ((Object[]) other.arrays[i])[otherRow];
        equal = (byEquals || own instanceof String) ? Objects.equals(own, others) : own == others;
      } else {
        equal =
            FieldArrays.bits(kinds[i], arrays[i], row)
                == FieldArrays.bits(kinds[i], other.arrays[i], otherRow);
      }
      if (!equal) {
        return false;
      }
    }
    return true;
  }

  private Object newArray(int field, int length) {
    List<Field> fields = layout.columns();
    return field < fields.size() ? fields.get(field).newArray(length) : new long[length];
  }

  /** Takes an array for each field, all of one length, in place of its own. */
  public final void bind(Object[] newArrays, int newCapacity) {
    // The call comes first, so that a stack overflow cannot leave a capacity that the arrays lack.
    layout.bind(typed, newArrays);
    arrays = newArrays;
    capacity = newCapacity;
  }
}
