package dev.colonnade.dynamic;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.FieldArrays;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a component, singleton or edge. It is immutable: make one from {@link
 * DynamicType#defaults()} and {@link #with}.
 *
 * <p>The record's constructor runs only in {@link #toRecord} and when the value is written. So a
 * tool can show whatever is stored, and set fields in any order.
 */
public final class DynamicValue {
  private static final int ROUNDING_ULPS = 8;

  private final DynamicType type;

  /** Each column's element, boxed. */
  private final @Nullable Object[] elements;

  private DynamicValue(DynamicType type, @Nullable Object[] elements) {
    this.type = type;
    this.elements = elements;
  }

  /** {@return its type} */
  public DynamicType type() {
    return type;
  }

  /**
   * {@return a field's value, in the form that {@link DynamicField} gives}
   *
   * @param field a field of its type
   */
  public @Nullable Object get(DynamicField field) {
    return field.valueOf(elements[indexOf(field)]);
  }

  /**
   * {@return a copy in which a field has another value}
   *
   * @param field a field of its type
   * @param value of just the class that {@link #get} gives; a constant's former name works too
   */
  public DynamicValue with(DynamicField field, @Nullable Object value) {
    @Nullable Object[] copy = elements.clone();
    copy[indexOf(field)] = field.elementOf(value);
    return new DynamicValue(type, copy);
  }

  /**
   * {@return the record that has just these fields} A defensive copy of one counts as the same, and
   * so does a number that rounding has moved, as in a vector that is normalised again.
   *
   * @throws IllegalArgumentException if the record's constructor throws, or alters a field
   */
  public Record toRecord() {
    Column row = type.borrowRow();
    Record record = (Record) store(row, 0);
    type.giveBack(row);
    return record;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DynamicValue value
        && type.equals(value.type)
        && Arrays.equals(elements, value.elements);
  }

  @Override
  public int hashCode() {
    return 31 * type.hashCode() + Arrays.hashCode(elements);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(type.name()).append('[');
    for (DynamicField field : type.fields()) {
      text.append(field.index == 0 ? "" : ", ").append(field.name()).append('=').append(get(field));
    }
    return text.append(']').toString();
  }

  /** {@return a copy of a stored value} The column is null for a tag. */
  static DynamicValue read(DynamicType type, @Nullable Column column, int row) {
    @Nullable Object[] elements = new Object[type.columns.length];
    for (int i = 0; column != null && i < elements.length; i++) {
      elements[i] = FieldArrays.get(type.columns[i].kind(), column.array(i), row);
    }
    return new DynamicValue(type, elements);
  }

  static DynamicValue given(DynamicValue value) {
    return Objects.requireNonNull(value, "The value is null.");
  }

  /** {@return whatever the record's constructor makes of these fields} */
  Object construct() {
    return construct(new Column(type.layout, 1), 0);
  }

  /** Is {@link #toRecord}, and leaves the value in a row, with the constructor's copies. */
  Object store(Column column, int row) {
    Object record = construct(column, row);
    for (int i = 0; i < elements.length; i++) {
      DynamicField field = type.columns[i];
      Object kept = FieldArrays.get(field.kind(), column.array(i), row);
      if (Objects.deepEquals(kept, elements[i])) {
        continue;
      }
      if (isRounded(field.kind(), elements[i], kept)) {
        FieldArrays.set(field.kind(), column.array(i), row, elements[i]);
      } else if (!isCopyWithoutEquals(field, kept)) {
        throw new IllegalArgumentException(
            String.format(
                "The constructor of %s changes %s from %s to %s. Give a value that it keeps.",
                type, field.column.path(), get(field), field.valueOf(kept)));
      }
    }
    return record;
  }

  private Object construct(Column column, int row) {
    for (int i = 0; i < elements.length; i++) {
      FieldArrays.set(type.columns[i].kind(), column.array(i), row, elements[i]);
    }
    try {
      Object record = type.layout.read(column.columns(), row);
      column.write(row, record);
      return record;
    } catch (RuntimeException refusal) {
      String reason = refusal.getMessage() == null ? refusal.toString() : refusal.getMessage();
      throw new IllegalArgumentException(
          "The constructor of " + type + " refuses " + this + ": " + reason, refusal);
    }
  }

  private static boolean isRounded(FieldKind kind, @Nullable Object given, @Nullable Object kept) {
    if (!(given instanceof Number before && kept instanceof Number after)
        || (kind != FieldKind.FLOAT && kind != FieldKind.DOUBLE)) {
      return false;
    }
    double moved = Math.abs(before.doubleValue() - after.doubleValue());
    double ulp =
        kind == FieldKind.FLOAT ? Math.ulp(before.floatValue()) : Math.ulp(before.doubleValue());
    return Double.isFinite(moved) && moved <= ROUNDING_ULPS * ulp;
  }

  /** {@return whether two copies of an object differ from each other too, so that none can tell} */
  private boolean isCopyWithoutEquals(DynamicField field, @Nullable Object kept) {
    if (field.kind() != FieldKind.REFERENCE || elements[field.index] == null) {
      return false;
    }
    Column again = new Column(type.layout, 1);
    construct(again, 0);
    return !Objects.deepEquals(kept, FieldArrays.get(field.kind(), again.array(field.index), 0));
  }

  private int indexOf(DynamicField field) {
    if (!DynamicField.given(field).type().equals(type)) {
      throw new IllegalArgumentException(
          field + " is no field of " + type + ". Pass one of the type's fields().");
    }
    return field.index;
  }
}
