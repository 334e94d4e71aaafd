package dev.colonnade.internal.persist.format;

import java.nio.ByteBuffer;

/**
 * Where a byte buffer's view of wider values can start. On a JVM that is anywhere. In JavaScript a
 * view is a typed array, which must start at a multiple of its values' width.
 */
final class Views {
  private static final boolean START_ANYWHERE = canStartAtAnOddByte();

  private Views() {}

  static int startAtOrBefore(int position, int width) {
    return START_ANYWHERE ? position : position & -width;
  }

  static int startAtOrAfter(int position, int width) {
    return START_ANYWHERE ? position : (position + width - 1) & -width;
  }

  private static boolean canStartAtAnOddByte() {
    int sample = 0x01020304;
    ByteBuffer bytes = Format.newBuffer(1 + Integer.BYTES).putInt(1, sample);
    try {
      return Format.at(bytes, 1).asIntBuffer().get(0) == sample;
    } catch (RuntimeException refused) {
      return false;
    }
  }
}
