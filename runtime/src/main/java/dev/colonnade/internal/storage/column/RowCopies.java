package dev.colonnade.internal.storage.column;

import dev.colonnade.FieldKind;

/** Copies listed elements of a field's array, with a loop for each element type. */
final class RowCopies {
  private RowCopies() {}

  /** Copies {@code source[from[i]]} to {@code target[to + i]}, for each {@code i}. */
  static void gather(FieldKind kind, Object source, int[] from, Object target, int to, int count) {
    switch (kind) {
      case BOOLEAN -> gather((boolean[]) source, from, (boolean[]) target, to, count);
      case BYTE -> gather((byte[]) source, from, (byte[]) target, to, count);
      case SHORT -> gather((short[]) source, from, (short[]) target, to, count);
      case CHAR -> gather((char[]) source, from, (char[]) target, to, count);
      case INT, ENUM -> gather((int[]) source, from, (int[]) target, to, count);
      case LONG, ENTITY -> gather((long[]) source, from, (long[]) target, to, count);
      case FLOAT -> gather((float[]) source, from, (float[]) target, to, count);
      case DOUBLE -> gather((double[]) source, from, (double[]) target, to, count);
      case STRING, REFERENCE -> gather((Object[]) source, from, (Object[]) target, to, count);
    }
  }

  /** Copies {@code array[from[i]]} to {@code array[to[i]]}, for each {@code i}. */
  static void move(FieldKind kind, Object array, int[] from, int[] to, int count) {
    switch (kind) {
      case BOOLEAN -> move((boolean[]) array, from, to, count);
      case BYTE -> move((byte[]) array, from, to, count);
      case SHORT -> move((short[]) array, from, to, count);
      case CHAR -> move((char[]) array, from, to, count);
      case INT, ENUM -> move((int[]) array, from, to, count);
      case LONG, ENTITY -> move((long[]) array, from, to, count);
      case FLOAT -> move((float[]) array, from, to, count);
      case DOUBLE -> move((double[]) array, from, to, count);
      case STRING, REFERENCE -> move((Object[]) array, from, to, count);
    }
  }

  private static void gather(boolean[] source, int[] from, boolean[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = source[from[i]];
    }
  }

  private static void gather(byte[] source, int[] from, byte[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = source[from[i]];
    }
  }

  private static void gather(short[] source, int[] from, short[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = source[from[i]];
    }
  }

  private static void gather(char[] source, int[] from, char[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = source[from[i]];
    }
  }

  private static void gather(int[] source, int[] from, int[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = source[from[i]];
    }
  }

  private static void gather(long[] source, int[] from, long[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = source[from[i]];
    }
  }

  private static void gather(float[] source, int[] from, float[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = source[from[i]];
    }
  }

  private static void gather(double[] source, int[] from, double[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = source[from[i]];
    }
  }

  private static void gather(Object[] source, int[] from, Object[] target, int to, int count) {
    for (int i = 0; i < count; i++) {
      target[to + i] = source[from[i]];
    }
  }

  private static void move(boolean[] array, int[] from, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      array[to[i]] = array[from[i]];
    }
  }

  private static void move(byte[] array, int[] from, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      array[to[i]] = array[from[i]];
    }
  }

  private static void move(short[] array, int[] from, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      array[to[i]] = array[from[i]];
    }
  }

  private static void move(char[] array, int[] from, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      array[to[i]] = array[from[i]];
    }
  }

  private static void move(int[] array, int[] from, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      array[to[i]] = array[from[i]];
    }
  }

  private static void move(long[] array, int[] from, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      array[to[i]] = array[from[i]];
    }
  }

  private static void move(float[] array, int[] from, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      array[to[i]] = array[from[i]];
    }
  }

  private static void move(double[] array, int[] from, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      array[to[i]] = array[from[i]];
    }
  }

  private static void move(Object[] array, int[] from, int[] to, int count) {
    for (int i = 0; i < count; i++) {
      array[to[i]] = array[from[i]];
    }
  }
}
