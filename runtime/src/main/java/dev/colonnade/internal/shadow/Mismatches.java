package dev.colonnade.internal.shadow;

import dev.colonnade.FieldKind;
import java.util.Objects;

/**
 * Finds where a field's array differs from a copy, with a loop for each element type. Android's API
 * 26 has no {@code Arrays.mismatch}. A loop that stops at a difference takes half the time of one
 * that notes it and goes on.
 */
final class Mismatches {
  private Mismatches() {}

  /** {@return false if two whole arrays are known to be the same} It is four times as quick. */
  static boolean mayExist(Object own, Object copy) {
    return own instanceof Object[] || !Objects.deepEquals(own, copy);
  }

  /**
   * {@return the first {@code i} from {@code from} on for which {@code own[i]} is not identical to
   * {@code copy[i]}, or {@code to}}
   */
  static int next(FieldKind kind, Object own, Object copy, int from, int to) {
    return switch (kind) {
      case BOOLEAN -> next((boolean[]) own, (boolean[]) copy, from, to);
      case BYTE -> next((byte[]) own, (byte[]) copy, from, to);
      case SHORT -> next((short[]) own, (short[]) copy, from, to);
      case CHAR -> next((char[]) own, (char[]) copy, from, to);
      case INT, ENUM -> next((int[]) own, (int[]) copy, from, to);
      case LONG, ENTITY -> next((long[]) own, (long[]) copy, from, to);
      case FLOAT -> next((float[]) own, (float[]) copy, from, to);
      case DOUBLE -> next((double[]) own, (double[]) copy, from, to);
      case STRING, REFERENCE -> next((Object[]) own, (Object[]) copy, from, to);
    };
  }

  private static int next(boolean[] own, boolean[] copy, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(byte[] own, byte[] copy, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(short[] own, short[] copy, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(char[] own, char[] copy, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(int[] own, int[] copy, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(long[] own, long[] copy, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[i]) {
        return i;
      }
    }
    return to;
  }

  private static int next(float[] own, float[] copy, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Float.floatToRawIntBits(own[i]) != Float.floatToRawIntBits(copy[i])) {
        return i;
      }
    }
    return to;
  }

  private static int next(double[] own, double[] copy, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Double.doubleToRawLongBits(own[i]) != Double.doubleToRawLongBits(copy[i])) {
        return i;
      }
    }
    return to;
  }

  private static int next(Object[] own, Object[] copy, int from, int to) {
    for (int i = from; i < to; i++) {
      if (own[i] != copy[i]) {
        return i;
      }
    }
    return to;
  }
}
