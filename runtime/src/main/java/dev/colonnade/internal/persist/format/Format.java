package dev.colonnade.internal.persist.format;

import java.io.IOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What the writer and the reader of docs/save-format.md agree on. */
public final class Format {
  /** The most edges that one relation has in a save. */
  public static final int MOST_EDGES = 1 << 29;

  /** Stands for null where the length of a string or of a codec's bytes would be. */
  static final int NULL_LENGTH = -1;

  // 0x89, "COLN", CR, LF, 0x1A: any transfer that treats the save as text changes it.
  static final long MAGIC = 0x1A0A0D4E4C4F4389L;
  static final int VERSION = 1;
  static final int BLOCK = 1 << 16;

  private Format() {}

  /** {@return the refusal of a save whose contents break a rule of the format} */
  public static IOException damaged(String problem) {
    return new IOException("The save is damaged: " + problem + ". Load another copy of it.");
  }

  /** {@return the number of 64-bit words that hold one bit for each row} */
  public static int words(int rows) {
    return (rows + 63) >>> 6;
  }

  static ByteBuffer newBuffer(int capacity) {
    return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
  }

  static ByteBuffer at(ByteBuffer buffer, int position) {
    // Android 8 lacks ByteBuffer's own override of this method.
    Buffer base = buffer;
    base.position(position);
    return buffer;
  }
}
