package dev.colonnade.internal.storage.column;

import dev.colonnade.FieldKind;

/**
 * Finds where a field's array differs from a copy, with a loop for each element type. Android's API
 * 26 has no {@code Arrays.mismatch}. A loop that stops at a difference takes half the time of one
 * that notes it and goes on.
 */
final class Mismatches {
  private Mismatches() {}

  /**
   * {@return the first {@code i} from {@code from} on for which {@code own[i]} is not identical to
   * {@code copy[shift + i]}, or {@code to}}
   */
  static int next(FieldKind kind, Object own, Object copy, int shift, int from, int to) {
    return switch (kind) {
      case BOOLEAN -> next((boolean[]) own, (boolean[]) copy, shift, from, to);
      case BYTE -> next((byte[]) own, (byte[]) copy, shift, from, to);
      case SHORT -> next((short[]) own, (short[]) copy, shift, from, to);
      case CHAR -> next((char[]) own, (char[]) copy, shift, from, to);
      case INT, ENUM -> next((int[]) own, (int[]) copy, shift, from, to);
      case LONG, ENTITY -> next((long[]) own, (long[]) copy, shift, from, to);
      case FLOAT -> next((float[]) own, (float[]) copy, shift, from, to);
      case DOUBLE -> next((double[]) own, (double[]) copy, shift, from, to);
      case STRING, REFERENCE -> next((Object[]) own, (Object[]) copy, shift, from, to);
    };
  }

  private static int next(boolean[] own, boolean[] copy, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[shift + i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(byte[] own, byte[] copy, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[shift + i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(short[] own, short[] copy, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[shift + i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(char[] own, char[] copy, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[shift + i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(int[] own, int[] copy, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[shift + i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(long[] own, long[] copy, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[shift + i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(float[] own, float[] copy, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Float.floatToRawIntBits(own[i]) != Float.floatToRawIntBits(copy[shift + i])) {
        return i;
      }
    }
    return to;
  }

  private static int next(double[] own, double[] copy, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Double.doubleToRawLongBits(own[i]) != Double.doubleToRawLongBits(copy[shift + i])) {
        return i;
      }
    }
    return to;
  }

  private static int next(Object[] own, Object[] copy, int shift, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[shift + i]) {
        return i;
      }
    }
    return to;
  }
}
