package dev.colonnade.internal.storage.column;

import dev.colonnade.FieldKind;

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

  /** Stores a boxed element. */
  public static void set(FieldKind kind, Object array, int row, Object value) {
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

  /** Copies {@code source[from[i]]} to {@code target[to[i]]}, for each {@code i}. */
  static void copy(FieldKind kind, Object source, int[] from, Object target, int[] to, int count) {
    switch (kind) {
      case BOOLEAN -> copy((boolean[]) source, from, (boolean[]) target, to, count);
      case BYTE -> copy((byte[]) source, from, (byte[]) target, to, count);
      case SHORT -> copy((short[]) source, from, (short[]) target, to, count);
      case CHAR -> copy((char[]) source, from, (char[]) target, to, count);
      case INT, ENUM -> copy((int[]) source, from, (int[]) target, to, count);
      case LONG, ENTITY -> copy((long[]) source, from, (long[]) target, to, count);
      case FLOAT -> copy((float[]) source, from, (float[]) target, to, count);
      case DOUBLE -> copy((double[]) source, from, (double[]) target, to, count);
      case STRING, REFERENCE -> copy((Object[]) source, from, (Object[]) target, to, count);
    }
  }

  private static void copy(boolean[] source, int[] from, boolean[] target, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      target[to[i]] = source[from[i]];
    }
  }

  private static void copy(byte[] source, int[] from, byte[] target, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      target[to[i]] = source[from[i]];
    }
  }

  private static void copy(short[] source, int[] from, short[] target, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      target[to[i]] = source[from[i]];
    }
  }

  private static void copy(char[] source, int[] from, char[] target, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      target[to[i]] = source[from[i]];
    }
  }

  private static void copy(int[] source, int[] from, int[] target, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      target[to[i]] = source[from[i]];
    }
  }

  private static void copy(long[] source, int[] from, long[] target, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      target[to[i]] = source[from[i]];
    }
  }

  private static void copy(float[] source, int[] from, float[] target, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      target[to[i]] = source[from[i]];
    }
  }

  private static void copy(double[] source, int[] from, double[] target, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      target[to[i]] = source[from[i]];
    }
  }

  private static void copy(Object[] source, int[] from, Object[] target, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      target[to[i]] = source[from[i]];
    }
  }
}
