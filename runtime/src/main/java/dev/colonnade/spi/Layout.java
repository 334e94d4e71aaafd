package dev.colonnade.spi;

import dev.colonnade.ComponentType;
import dev.colonnade.FieldDescriptor;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * How one component, singleton, relation or event maps to arrays. Each has one generated instance.
 *
 * @param <T> the record
 */
public abstract class Layout<T> implements ComponentType<T> {
  /**
   * Flag: a singleton. A layout without this, {@link #RELATION} or {@link #EVENT} is a component.
   */
  public static final int SINGLETON = 1;

  /** Flag: a relation. */
  public static final int RELATION = 1 << 1;

  /** Flag: an enableable component. */
  public static final int ENABLEABLE = 1 << 2;

  /** Flag: a shared component. */
  public static final int SHARED = 1 << 3;

  /** Flag: an exclusive relation. */
  public static final int EXCLUSIVE = 1 << 4;

  /** Flag: a cascading relation. */
  public static final int CASCADE = 1 << 5;

  /** Flag: left out of saves and checksums. */
  public static final int TRANSIENT = 1 << 6;

  /** Flag: an event. */
  public static final int EVENT = 1 << 7;

  /** Flag: a component that has an index key. */
  public static final int KEYED = 1 << 8;

  private final Class<T> recordClass;
  private final String name;
  private final int flags;
  private final List<String> formerNames;
  private final List<Field> columns;

  /**
   * Describes a record.
   *
   * @param recordClass its class
   * @param name its stable name
   * @param flags this class's flags, or'ed together
   * @param formerNames its names in old saves
   * @param columns its flattened fields, in declaration order
   */
  protected Layout(
      Class<T> recordClass, String name, int flags, String[] formerNames, Field... columns) {
    this.recordClass = recordClass;
    this.name = name;
    this.flags = flags;
    this.formerNames = Collections.unmodifiableList(Arrays.asList(formerNames.clone()));
    this.columns = Collections.unmodifiableList(Arrays.asList(columns.clone()));
  }

  /** {@return a new columns object, which {@link #bind} is called on next; any object for a tag} */
  public abstract Object newColumns();

  /**
   * Points a columns object at new arrays.
   *
   * @param columns from {@link #newColumns()}
   * @param arrays one for each column; a relation has one more, the {@code long[]} of its targets
   */
  public abstract void bind(Object columns, Object[] arrays);

  /**
   * {@return the record at an address}
   *
   * @param columns from {@link #newColumns()}
   * @param row the row
   */
  public abstract T read(Object columns, int row);

  /**
   * Stores a record. If it holds a null that cannot be stored, this throws and stores nothing.
   *
   * @param columns from {@link #newColumns()}
   * @param row the row
   * @param value the record
   */
  public abstract void write(Object columns, int row, T value);

  /**
   * Copies one element of every array given to {@link #bind}, a relation's target included.
   *
   * @param from the source's columns
   * @param fromRow the source's row
   * @param to the destination's columns
   * @param toRow the destination's row
   */
  public abstract void copy(Object from, int fromRow, Object to, int toRow);

  /**
   * {@return whether a flag is set}
   *
   * @param flag one of this class's flags, or several to ask for any of them
   */
  public final boolean is(int flag) {
    return (flags & flag) != 0;
  }

  /** {@return the record's names in old saves} */
  public final List<String> formerNames() {
    return formerNames;
  }

  /** {@return the flattened fields, in declaration order} */
  public final List<Field> columns() {
    return columns;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final Class<T> recordClass() {
    return recordClass;
  }

  @Override
  public final List<FieldDescriptor> fields() {
    return Collections.unmodifiableList(columns);
  }

  @Override
  public final boolean isEnableable() {
    return is(ENABLEABLE);
  }

  @Override
  public final boolean isShared() {
    return is(SHARED);
  }

  @Override
  public final String toString() {
    return name;
  }
}
