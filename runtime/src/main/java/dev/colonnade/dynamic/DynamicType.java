package dev.colonnade.dynamic;

import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.spi.Layout;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Describes a component, singleton or relation. It is immutable, and equal in all worlds that have
 * its record.
 */
public final class DynamicType {
  /** What a type's values belong to. */
  public enum Kind {
    /** An entity. */
    COMPONENT,
    /** The world. */
    SINGLETON,
    /** An edge. */
    RELATION
  }

  final Layout<?> layout;
  final DynamicField[] columns;
  private final List<DynamicField> fields;
  private final Map<String, DynamicField> byName = new HashMap<>();
  private final DynamicValue defaults;
  private final AtomicReference<@Nullable Column> spareRow = new AtomicReference<>();

  DynamicType(Layout<?> layout) {
    this.layout = layout;
    columns = new DynamicField[layout.columns().size()];
    for (int index = 0; index < columns.length; index++) {
      DynamicField field = new DynamicField(this, index);
      columns[index] = field;
      byName.put(field.name(), field);
      field.column.formerNames().forEach(former -> byName.put(former, field));
    }
    fields = Collections.unmodifiableList(Arrays.asList(columns));
    defaults = DynamicValue.read(this, Column.ofDefaults(layout), 0);
  }

  /** {@return the stable name that saves and generated methods use} */
  public String name() {
    return layout.name();
  }

  /** {@return the record's class} */
  @SuppressWarnings("unchecked") // Only records have layouts.
  public Class<? extends Record> recordClass() {
    return (Class<? extends Record>) layout.recordClass();
  }

  /** {@return whether it is a component, a singleton or a relation} */
  public Kind kind() {
    if (layout.is(Layout.RELATION)) {
      return Kind.RELATION;
    }
    return layout.is(Layout.SINGLETON) ? Kind.SINGLETON : Kind.COMPONENT;
  }

  /** {@return whether it is a component that can be disabled} */
  public boolean isEnableable() {
    return layout.isEnableable();
  }

  /** {@return whether it is a relation in which a source has at most one target} */
  public boolean isExclusive() {
    return layout.is(Layout.EXCLUSIVE);
  }

  /** {@return whether saves leave it out} */
  public boolean isTransient() {
    return layout.is(Layout.TRANSIENT);
  }

  /** {@return one field for each column, in declaration order} A nested record gives several. */
  public List<DynamicField> fields() {
    return fields;
  }

  /**
   * {@return a field, or null if there is none} Former names work too.
   *
   * @param path a column's name, as in {@code field("atX")}, or the names that lead to it, as in
   *     {@code field("at", "x")}
   */
  public @Nullable DynamicField field(String... path) {
    StringBuilder joined = new StringBuilder();
    for (String name : path) {
      if (Objects.requireNonNull(name, "The field's name is null.").isEmpty()) {
        return null;
      }
      int first = name.codePointAt(0);
      joined.appendCodePoint(joined.length() == 0 ? first : Character.toUpperCase(first));
      joined.append(name, Character.charCount(first), name.length());
    }
    return byName.get(joined.toString());
  }

  /**
   * {@return the value in which each field has its default} That is its {@link
   * dev.colonnade.Default}, or else zero, null, {@link dev.colonnade.Entity#NONE} or the first
   * constant.
   */
  public DynamicValue defaults() {
    return defaults;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DynamicType type && layout == type.layout;
  }

  @Override
  public int hashCode() {
    return layout.name().hashCode();
  }

  @Override
  public String toString() {
    return name();
  }

  /** {@return a column of one row} Making one would take longer than checking a value in it. */
  Column borrowRow() {
    Column spare = spareRow.getAndSet(null);
    return spare == null ? new Column(layout, 1) : spare;
  }

  void giveBack(Column row) {
    row.release(0, 1);
    spareRow.lazySet(row);
  }

  /** {@return the layout of a type that must be of some kind} */
  static Layout<?> layoutOf(DynamicType type, Kind expected) {
    if (Objects.requireNonNull(type, "The type is null.").kind() != expected) {
      throw new IllegalArgumentException(
          String.format(
              "%s is a %s, but this call takes a %s. Check the type's kind() first.",
              type, word(type.kind()), word(expected)));
    }
    return type.layout;
  }

  /** {@return the layout of a component that must have an enable bit} */
  static Layout<?> enableableLayoutOf(DynamicType type) {
    if (!layoutOf(type, Kind.COMPONENT).isEnableable()) {
      throw new IllegalArgumentException(
          type + " has no enable bit. Declare it with @Component(enableable = true).");
    }
    return type.layout;
  }

  private static String word(Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }
}
