package dev.colonnade.internal.persist.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Writes the header of a save, and its body in blocks that each end with a CRC. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer is all of its array.
public final class BlockWriter extends Encoder {
  private final OutputStream out;
  private final CRC32 crc = new CRC32();
  private final ByteBuffer word = Format.newBuffer(Long.BYTES);

  private BlockWriter(OutputStream out) {
    super(Format.BLOCK, false);
    this.out = out;
  }

  /** {@return a writer that has written the header} */
  public static BlockWriter open(OutputStream out) throws IOException {
    BlockWriter writer = new BlockWriter(out);
    writer.send(writer.word.putLong(0, Format.MAGIC), Long.BYTES);
    writer.send(writer.word.putInt(0, Format.VERSION), Integer.BYTES);
    return writer;
  }

  /** Writes the last block, which is the only one that is not full. */
  public void finish() throws IOException {
    drain();
    out.flush();
  }

  @Override
  protected void accept(ByteBuffer bytes, int length) throws IOException {
    send(word.putInt(0, length), Integer.BYTES);
    send(bytes, length);
    out.write(word.putInt(0, (int) crc.getValue()).array(), 0, Integer.BYTES);
  }

  private void send(ByteBuffer bytes, int length) throws IOException {
    crc.update(bytes.array(), 0, length);
    out.write(bytes.array(), 0, length);
  }
}
