package dev.colonnade.tests.saves;

import dev.colonnade.Entity;
import dev.colonnade.Time;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Writes and unwraps saves as docs/save-format.md describes them, with none of the runtime. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer is all of its array.
final class SaveBytes {
  static final int BLOCK = 65_536;
  static final int HEADER = 12;

  private static final byte[] MAGIC = {(byte) 0x89, 'C', 'O', 'L', 'N', '\r', '\n', 0x1A};

  private final ByteBuffer body = buffer(BLOCK);

  /** {@return a save with the right lengths and CRCs around any body} */
  static byte[] wrap(byte[] body) {
    int blocks = body.length / BLOCK + 1;
    ByteBuffer save = buffer(HEADER + body.length + 8 * blocks).put(MAGIC).putInt(1);
    CRC32 crc = new CRC32();
    crc.update(save.array(), 0, HEADER);
    for (int from = 0; from <= body.length; from += BLOCK) {
      int start = save.position();
      int length = Math.min(BLOCK, body.length - from);
      save.putInt(length).put(body, from, length);
      crc.update(save.array(), start, 4 + length);
      save.putInt((int) crc.getValue());
    }
    return save.array();
  }

  static byte[] unwrap(byte[] save) {
    ByteBuffer blocks = buffer(save.length).put(save).position(HEADER);
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    while (blocks.hasRemaining()) {
      int length = blocks.getInt();
      body.write(save, blocks.position(), length);
      blocks.position(blocks.position() + length + 4);
    }
    return body.toByteArray();
  }

  static Entity handle(int slot, int version) {
    return new Entity((long) slot << 32 | version);
  }

  SaveBytes bytes(int... values) {
    for (int value : values) {
      body.put((byte) value);
    }
    return this;
  }

  SaveBytes ints(int... values) {
    for (int value : values) {
      body.putInt(value);
    }
    return this;
  }

  SaveBytes handles(Entity... entities) {
    for (Entity entity : entities) {
      body.putLong(entity.bits());
    }
    return this;
  }

  SaveBytes name(String ascii) {
    return ints(ascii.length()).bytes(ascii.chars().toArray());
  }

  SaveBytes time(Time time) {
    body.putFloat(time.delta()).putDouble(time.elapsed()).putLong(time.tickCount());
    return this;
  }

  SaveBytes timeZero() {
    return time(new Time(0, 0, 0));
  }

  byte[] toSave() {
    return wrap(Arrays.copyOf(body.array(), body.position()));
  }

  private static ByteBuffer buffer(int capacity) {
    return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
  }
}
