package dev.colonnade.internal.persist.format;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.storage.column.FieldArrays;
import dev.colonnade.spi.Field;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values that an {@link Encoder} wrote. A length is never believed: an array grows as its
 * elements arrive, and has at most two elements for each byte that has been read.
 */
@SuppressWarnings("ByteBufferBackingArray") // The buffer is all of its array.
public final class Decoder {
  private static final int GROWTH = 8;

  private final BlockReader blocks;
  private final StringBuilder text = new StringBuilder();
  private ByteBuffer buffer = Format.newBuffer(0);
  private int position;
  private int end;

  private Decoder(BlockReader blocks) {
    this.blocks = blocks;
  }

  /** {@return a decoder that has read and checked the header} */
  public static Decoder open(InputStream in) throws IOException {
    BlockReader blocks = new BlockReader(in);
    blocks.readHeader();
    return new Decoder(blocks);
  }

  /** Reads to the end of the save, which must hold no further value. */
  public void finish() throws IOException {
    if (position == end && !blocks.hasEnded()) {
      refill();
    }
    if (position < end) {
      throw Format.damaged("bytes follow its last value");
    }
  }

  int readByte() throws IOException {
    int at = take(1);
    return buffer.get(at) & 0xFF;
  }

  public int readInt() throws IOException {
    int at = take(Integer.BYTES);
    return buffer.getInt(at);
  }

  public long readLong() throws IOException {
    int at = take(Long.BYTES);
    return buffer.getLong(at);
  }

  /** {@return an int that must lie in a range, ends included} */
  public int readInt(String what, int least, int most) throws IOException {
    int value = readInt();
    if (value < least || value > most) {
      throw Format.damaged(what + " is " + value + ", outside " + least + " to " + most);
    }
    return value;
  }

  public int readCount(String what) throws IOException {
    return readInt(what, 0, Integer.MAX_VALUE);
  }

  @Nullable String readString() throws IOException {
    int length = readLength();
    text.setLength(0);
    for (int i = 0; i < length; i++) {
      text.append(readChar());
    }
    return length == Format.NULL_LENGTH ? null : text.toString();
  }

  /** {@return a column's array} That of references holds each one's bytes, or null. */
  public Object readArray(FieldKind kind, int count) throws IOException {
    int filled = justified(count);
    Object array = newArray(kind, filled);
    read(kind, array, 0, filled);
    while (filled < count) {
      int length = Math.max(justified(count), (int) Math.min(count, 2L * filled));
      Object longer = newArray(kind, length);
      System.arraycopy(array, 0, longer, 0, filled);
      array = longer;
      read(kind, array, filled, length);
      filled = length;
    }
    return array;
  }

  /** {@return the count, or a fraction of it, so that the step to all of it copies little} */
  private int justified(int count) {
    int length = count;
    while (length > blocks.position()) {
      length = (length - 1) / GROWTH + 1;
    }
    return length;
  }

  private void read(FieldKind kind, Object array, int from, int to) throws IOException {
    if (array instanceof Object[] references) {
      for (int row = from; row < to; row++) {
        references[row] = kind == FieldKind.STRING ? readString() : readBytes();
      }
      return;
    }
    int width = FieldArrays.width(kind);
    for (int row = from; row < to; ) {
      require(width);
      int step = Math.min(to - row, (end - position) / width);
      get(kind, array, row, step);
      position += step * width;
      row += step;
    }
  }

  private void get(FieldKind kind, Object array, int from, int count) throws IOException {
    int width = FieldArrays.width(kind);
    // Where a view cannot start here, the values move back over bytes that have been read.
    int start = Views.startAtOrBefore(position, width);
    if (start != position) {
      System.arraycopy(buffer.array(), position, buffer.array(), start, count * width);
    }
    ByteBuffer source = Format.at(buffer, start);
    switch (kind) {
      case BOOLEAN -> getBooleans((boolean[]) array, from, count);
      case BYTE -> source.get((byte[]) array, from, count);
      case SHORT -> source.asShortBuffer().get((short[]) array, from, count);
      case CHAR -> source.asCharBuffer().get((char[]) array, from, count);
      case INT, ENUM -> source.asIntBuffer().get((int[]) array, from, count);
      case LONG, ENTITY -> source.asLongBuffer().get((long[]) array, from, count);
      case FLOAT -> source.asFloatBuffer().get((float[]) array, from, count);
      case DOUBLE -> source.asDoubleBuffer().get((double[]) array, from, count);
      case STRING, REFERENCE -> throw new IllegalArgumentException(kind + " is not primitive");
    }
  }

  private void getBooleans(boolean[] values, int from, int count) throws IOException {
    byte[] bytes = buffer.array();
    int seen = 0;
    for (int i = 0; i < count; i++) {
      seen |= bytes[position + i];
      values[from + i] = bytes[position + i] != 0;
    }
    if ((seen & ~1) != 0) {
      throw Format.damaged("a boolean is neither 0 nor 1");
    }
  }

  private @Nullable Object readBytes() throws IOException {
    int length = readLength();
    return length == Format.NULL_LENGTH ? null : readArray(FieldKind.BYTE, length);
  }

  private int readLength() throws IOException {
    return readInt("the length of a value", Format.NULL_LENGTH, Integer.MAX_VALUE);
  }

  private char readChar() throws IOException {
    int value = 0;
    for (int shift = 0; shift < Character.SIZE; shift += 7) {
      int next = readByte();
      value |= (next & 0x7F) << shift;
      if (next < 0x80 && value <= Character.MAX_VALUE) {
        return (char) value;
      }
    }
    throw Format.damaged("a string holds a char of more than 16 bits");
  }

  private int take(int bytes) throws IOException {
    require(bytes);
    position += bytes;
    return position - bytes;
  }

  private void require(int bytes) throws IOException {
    while (end - position < bytes) {
      if (blocks.hasEnded()) {
        throw Format.damaged("it announces more values than it holds");
      }
      refill();
    }
  }

  /** Reads the next block in after what is left of this one, which may be part of a value. */
  private void refill() throws IOException {
    int kept = end - position;
    int length = blocks.readLength();
    byte[] previous = buffer.array();
    if (buffer.capacity() < kept + length) {
      buffer = Format.newBuffer(Long.BYTES + length);
    }
    System.arraycopy(previous, position, buffer.array(), 0, kept);
    blocks.readBlock(buffer.array(), kept, length);
    position = 0;
    end = kept + length;
  }

  private static Object newArray(FieldKind kind, int length) {
    return kind == FieldKind.REFERENCE ? new byte[length][] : Field.of("", kind).newArray(length);
  }
}
