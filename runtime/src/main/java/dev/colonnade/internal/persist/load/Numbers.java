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
    if (kind == FieldKind.FLOAT || kind == FieldKind.DOUBLE) {
      return exactly(kind, array, row);
    }
    return FieldArrays.bits(kind, array, row);
  }

  /** Fills an array of a kind that the source's kind {@link #widens} to. */
  static void widen(FieldKind kind, Object source, Object target, int count) {
    for (int row = 0; row < count; row++) {
      double value = exactly(kind, source, row);
      if (target instanceof short[] shorts) {
        shorts[row] = (short) value;
      } else if (target instanceof int[] ints) {
        ints[row] = (int) value;
      } else if (target instanceof long[] longs) {
        longs[row] = (long) value;
      } else if (target instanceof float[] floats) {
        floats[row] = (float) value;
      } else {
        ((double[]) target)[row] = value;
      }
    }
  }

  /** {@return any number but a long} */
  private static double exactly(FieldKind kind, Object array, int row) {
    return switch (kind) {
      case FLOAT -> ((float[]) array)[row];
      case DOUBLE -> ((double[]) array)[row];
      default -> (int) FieldArrays.bits(kind, array, row);
    };
  }
}
