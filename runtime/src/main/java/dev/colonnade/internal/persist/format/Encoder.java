package dev.colonnade.internal.persist.format;

import dev.colonnade.Codec;
import dev.colonnade.FieldKind;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.FieldArrays;
import dev.colonnade.spi.Field;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Turns values into bytes, and hands those on in chunks of one size, however they were written. */
@SuppressWarnings("ByteBufferBackingArray") // The buffer is all of its array.
public abstract class Encoder {
  // Below this, making a view of the buffer costs more than its bulk copy saves.
  private static final int FEW_VALUES = 16;

  private final int chunk;
  private final boolean unifiesNaNs;
  private final ByteBuffer buffer;
  private final CodecBytes codecs = new CodecBytes();
  private int size;

  protected Encoder(int chunk, boolean unifiesNaNs) {
    this.chunk = chunk;
    this.unifiesNaNs = unifiesNaNs;
    // The value that fills a chunk may reach past it.
    buffer = Format.newBuffer(chunk + Long.BYTES);
  }

  /** Takes the start of the buffer: a whole chunk, or from {@link #drain} any shorter length. */
  protected abstract void accept(ByteBuffer bytes, int length) throws IOException;

  /** Hands on the bytes that have not filled a chunk, even if there are none. */
  protected final void drain() throws IOException {
    int length = size;
    size = 0;
    accept(buffer, length);
  }

  final void writeByte(int value) throws IOException {
    buffer.put(size, (byte) value);
    advance(1);
  }

  public final void writeInt(int value) throws IOException {
    buffer.putInt(size, value);
    advance(Integer.BYTES);
  }

  public final void writeLong(long value) throws IOException {
    buffer.putLong(size, value);
    advance(Long.BYTES);
  }

  public final void writeFloat(float value) throws IOException {
    writeInt(unifiesNaNs ? Float.floatToIntBits(value) : Float.floatToRawIntBits(value));
  }

  public final void writeDouble(double value) throws IOException {
    writeLong(unifiesNaNs ? Double.doubleToLongBits(value) : Double.doubleToRawLongBits(value));
  }

  /** Writes each char on its own, because UTF-8 would lose an unpaired surrogate. */
  final void writeString(@Nullable String text) throws IOException {
    if (text == null) {
      writeInt(Format.NULL_LENGTH);
      return;
    }
    writeInt(text.length());
    for (int i = 0; i < text.length(); i++) {
      int rest = text.charAt(i);
      for (; rest >= 0x80; rest >>>= 7) {
        writeByte(rest | 0x80);
      }
      writeByte(rest);
    }
  }

  /** Writes adjacent rows of one field, unless it is transient. */
  public final void writeField(Column column, int index, int from, int count) throws IOException {
    Field field = column.layout.columns().get(index);
    if (field.isTransient()) {
      return;
    }
    Object array = column.array(index);
    if (array instanceof Object[] references) {
      Codec<?> codec = field.codec();
      for (int row = from; row < from + count; row++) {
        if (codec == null) {
          writeString((String) references[row]);
        } else {
          codecs.write(codec, references[row], this);
        }
      }
      return;
    }
    // A batch hands out the ordinals, and a wrong one would make a save that cannot be loaded.
    if (field.kind() == FieldKind.ENUM
        && !SavedField.areOrdinals((int[]) array, from, count, field.constants().size())) {
      throw new IllegalStateException(
          String.format(
              "%s.%s holds a number that is no constant's ordinal. Write only ordinals to its"
                  + " array.",
              column.layout.name(), field.name()));
    }
    writeArray(field.kind(), array, from, count);
  }

  /** Writes elements of a primitive column. */
  public final void writeArray(FieldKind kind, Object array, int from, int count)
      throws IOException {
    int end = from + count;
    if (count < FEW_VALUES) {
      for (int row = from; row < end; row++) {
        writeElement(kind, array, row);
      }
      return;
    }
    int width = FieldArrays.width(kind);
    for (int row = from; row < end; ) {
      int step = Math.min(end - row, (chunk - size + width - 1) / width);
      put(kind, array, row, step);
      advance(step * width);
      row += step;
    }
  }

  private void writeElement(FieldKind kind, Object array, int row) throws IOException {
    switch (kind) {
      case FLOAT -> writeFloat(((float[]) array)[row]);
      case DOUBLE -> writeDouble(((double[]) array)[row]);
      default -> {
        // The low bytes come first, and the next value overwrites the others.
        buffer.putLong(size, FieldArrays.bits(kind, array, row));
        advance(FieldArrays.width(kind));
      }
    }
  }

  private void put(FieldKind kind, Object array, int from, int count) {
    int width = FieldArrays.width(kind);
    // Where a view cannot start here, the values are put a few bytes on, and moved back.
    int start = Views.startAtOrAfter(size, width);
    ByteBuffer into = Format.at(buffer, start);
    switch (kind) {
      case BOOLEAN -> putBooleans((boolean[]) array, from, count);
      case BYTE -> into.put((byte[]) array, from, count);
      case SHORT -> into.asShortBuffer().put((short[]) array, from, count);
      case CHAR -> into.asCharBuffer().put((char[]) array, from, count);
      case INT, ENUM -> into.asIntBuffer().put((int[]) array, from, count);
      case LONG, ENTITY -> into.asLongBuffer().put((long[]) array, from, count);
      case FLOAT -> putFloats((float[]) array, from, count);
      case DOUBLE -> putDoubles((double[]) array, from, count);
      case STRING, REFERENCE -> throw new IllegalArgumentException(kind + " is not primitive");
    }
    if (start != size) {
      System.arraycopy(buffer.array(), start, buffer.array(), size, count * width);
    }
  }

  private void putBooleans(boolean[] values, int from, int count) {
    byte[] bytes = buffer.array();
    for (int i = 0; i < count; i++) {
      bytes[size + i] = (byte) (values[from + i] ? 1 : 0);
    }
  }

  private void putFloats(float[] values, int from, int count) {
    buffer.asFloatBuffer().put(values, from, count);
    if (unifiesNaNs) {
      for (int i = 0; i < count; i++) {
        if (Float.isNaN(values[from + i])) {
          buffer.putInt(buffer.position() + i * Float.BYTES, Float.floatToIntBits(Float.NaN));
        }
      }
    }
  }

  private void putDoubles(double[] values, int from, int count) {
    buffer.asDoubleBuffer().put(values, from, count);
    if (unifiesNaNs) {
      for (int i = 0; i < count; i++) {
        if (Double.isNaN(values[from + i])) {
          buffer.putLong(buffer.position() + i * Double.BYTES, Double.doubleToLongBits(Double.NaN));
        }
      }
    }
  }

  private void advance(int bytes) throws IOException {
    size += bytes;
    if (size >= chunk) {
      size -= chunk;
      accept(buffer, chunk);
      buffer.putLong(0, buffer.getLong(chunk));
    }
  }
}
