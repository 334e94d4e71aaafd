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
