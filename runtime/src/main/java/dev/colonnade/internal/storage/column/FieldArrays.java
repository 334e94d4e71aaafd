package dev.colonnade.internal.storage.column;

import dev.colonnade.FieldKind;
import org.jspecify.annotations.Nullable;

/** The operations on a field's array that depend on its element type. */
public final class FieldArrays {
  // Copying from a source of this many elements stays within the first-level cache.
  private static final int REPEAT_BLOCK = 2048;

  private FieldArrays() {}

  /** {@return the bytes of one element, taking a reference as compressed} */
  public static int width(FieldKind kind) {
    return switch (kind) {
      case BOOLEAN, BYTE -> 1;
      case SHORT, CHAR -> 2;
      case INT, FLOAT, ENUM, STRING, REFERENCE -> 4;
      case LONG, DOUBLE, ENTITY -> 8;
    };
  }

  /** {@return a primitive element's bits, which are the same for every NaN} */
  public static long bits(FieldKind kind, Object array, int row) {
    return switch (kind) {
      case BOOLEAN -> ((boolean[]) array)[row] ? 1 : 0;
      case BYTE -> ((byte[]) array)[row];
      case SHORT -> ((short[]) array)[row];
      case CHAR -> ((char[]) array)[row];
      case INT, ENUM -> ((int[]) array)[row];
      case LONG, ENTITY -> ((long[]) array)[row];
      case FLOAT -> Float.floatToIntBits(((float[]) array)[row]);
      case DOUBLE -> Double.doubleToLongBits(((double[]) array)[row]);
      case STRING, REFERENCE -> throw new IllegalArgumentException(kind + " is not primitive");
    };
  }

  /** Replaces some row numbers by their elements' {@link #bits}, taking a float as a double. */
  public static void widen(FieldKind kind, Object array, long[] rows, int from, int to) {
    if (array instanceof float[] floats) {
      for (int i = from; i < to; i++) {
        rows[i] = Double.doubleToLongBits(floats[(int) rows[i]]);
      }
    } else {
      for (int i = from; i < to; i++) {
        rows[i] = bits(kind, array, (int) rows[i]);
      }
    }
  }

  /** {@return an element, boxed} */
  public static @Nullable Object get(FieldKind kind, Object array, int row) {
    return switch (kind) {
      case BOOLEAN -> ((boolean[]) array)[row];
      case BYTE -> ((byte[]) array)[row];
      case SHORT -> ((short[]) array)[row];
      case CHAR -> ((char[]) array)[row];
      case INT, ENUM -> ((int[]) array)[row];
      case LONG, ENTITY -> ((long[]) array)[row];
      case FLOAT -> ((float[]) array)[row];
      case DOUBLE -> ((double[]) array)[row];
      case STRING, REFERENCE -> ((Object[]) array)[row];
    };
  }

  /** Stores a boxed element, which only for a reference may be null. */
  public static void set(FieldKind kind, Object array, int row, @Nullable Object value) {
    if (value == null) {
      @Nullable Object[] references = (Object[]) array;
      references[row] = null;
      return;
    }
    switch (kind) {
      case BOOLEAN -> ((boolean[]) array)[row] = (Boolean) value;
      case BYTE -> ((byte[]) array)[row] = ((Number) value).byteValue();
      case SHORT -> ((short[]) array)[row] = ((Number) value).shortValue();
      case CHAR -> ((char[]) array)[row] = (Character) value;
      case INT, ENUM -> ((int[]) array)[row] = ((Number) value).intValue();
      case LONG, ENTITY -> ((long[]) array)[row] = ((Number) value).longValue();
      case FLOAT -> ((float[]) array)[row] = ((Number) value).floatValue();
      case DOUBLE -> ((double[]) array)[row] = ((Number) value).doubleValue();
      case STRING, REFERENCE -> ((Object[]) array)[row] = value;
    }
  }

  /** Repeats the element at {@code from} until there are {@code count} of it. */
  static void repeat(Object array, int from, int count) {
    for (int done = 1; done < count; ) {
      int step = Math.min(Math.min(done, REPEAT_BLOCK), count - done);
      System.arraycopy(array, from, array, from + done, step);
      done += step;
    }
  }
}
