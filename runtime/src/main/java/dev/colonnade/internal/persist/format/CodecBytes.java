package dev.colonnade.internal.persist.format;

import dev.colonnade.Codec;
import dev.colonnade.FieldKind;
import dev.colonnade.internal.storage.column.FieldArrays;
import dev.colonnade.spi.Field;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Runs users' codecs, and holds the bytes of the value that was encoded last. */
public final class CodecBytes extends ByteArrayOutputStream {
  private final DataOutputStream data = new DataOutputStream(this);

  /** {@return the value that a codec reads, which must take exactly the given bytes} */
  public static <T> T decode(Codec<T> codec, byte[] bytes) throws IOException {
    ByteArrayInputStream in = new ByteArrayInputStream(bytes);
    T value = codec.read(new DataInputStream(in));
    if (in.available() > 0) {
      throw new IOException(
          "The codec left " + in.available() + " of " + bytes.length + " bytes unread.");
    }
    return value;
  }

  /** Writes a value of a field that has a codec. */
  void write(Codec<?> codec, @Nullable Object value, Encoder out) throws IOException {
    if (value == null) {
      out.writeInt(Format.NULL_LENGTH);
    } else {
      encode(codec, value);
      out.writeInt(count);
      out.writeArray(FieldKind.BYTE, buf, 0, count);
    }
  }

  /** {@return an object that is equal for two elements of a field if they are saved alike} */
  public @Nullable Object identity(Field field, Object array, int row) throws IOException {
    if (!(array instanceof Object[] references)) {
      return FieldArrays.bits(field.kind(), array, row);
    }
    Codec<?> codec = field.codec();
    if (codec == null || references[row] == null) {
      return references[row];
    }
    encode(codec, references[row]);
    return ByteBuffer.wrap(toByteArray());
  }

  @SuppressWarnings("unchecked") // The processor checks that a codec fits its field.
  private void encode(Codec<?> codec, Object value) throws IOException {
    reset();
    ((Codec<Object>) codec).write(value, data);
  }
}
