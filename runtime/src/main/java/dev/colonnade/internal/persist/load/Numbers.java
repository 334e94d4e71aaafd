package dev.colonnade.internal.persist.load;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.storage.column.FieldArrays;

/** Reads the elements of numeric columns as other kinds of number. */
final class Numbers {
  private Numbers() {}

  /** {@return whether every value of one kind is exactly a value of another} */
  static boolean widens(FieldKind from, FieldKind to) {
    return switch (to) {
      case SHORT -> from == FieldKind.BYTE;
      case INT, FLOAT ->
          from == FieldKind.BYTE || from == FieldKind.SHORT || from == FieldKind.CHAR;
      case LONG -> from == FieldKind.INT || widens(from, FieldKind.INT);
      case DOUBLE -> from == FieldKind.FLOAT || widens(from, FieldKind.LONG);
      default -> false;
    };
  }

  static boolean isNumeric(FieldKind kind) {
    return kind == FieldKind.LONG || kind == FieldKind.DOUBLE || widens(kind, FieldKind.DOUBLE);
  }

  static Number get(FieldKind kind, Object array, int row) {
    return switch (kind) {
      case FLOAT -> ((float[]) array)[row];
      case DOUBLE -> ((double[]) array)[row];
      default -> FieldArrays.bits(kind, array, row);
    };
  }
}
