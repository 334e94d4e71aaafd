package dev.colonnade.internal.persist.format;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Reads a save's blocks and checks each before anything sees it. It reads nothing ahead. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer is all of its array.
final class BlockReader {
  private final InputStream in;
  private final CRC32 crc = new CRC32();
  private final ByteBuffer word = Format.newBuffer(Long.BYTES);
  private long position;
  private long start;
  private boolean ended;

  BlockReader(InputStream in) {
    this.in = in;
  }

  void readHeader() throws IOException {
    if (readWord(Long.BYTES).getLong(0) != Format.MAGIC) {
      throw new IOException(
          "This is not a Colonnade save: it does not start with the magic number. If it is"
              + " compressed or follows other data, pass a stream that starts at the save itself.");
    }
    long version = readWord(Integer.BYTES).getInt(0) & 0xFFFFFFFFL;
    if (version > Format.VERSION) {
      throw new IOException(
          String.format(
              "The save has format version %s, and this Colonnade reads up to version %s. Load it"
                  + " with a newer release.",
              version, Format.VERSION));
    }
    if (version == 0) {
      throw Format.damaged("its format version is 0");
    }
  }

  /** {@return the number of bytes read so far} */
  long position() {
    return position;
  }

  boolean hasEnded() {
    return ended;
  }

  /** {@return the length of the next block, which {@link #readBlock} must read next} */
  int readLength() throws IOException {
    start = position;
    int length = readWord(Integer.BYTES).getInt(0);
    if (length < 0 || length > Format.BLOCK) {
      throw Format.damaged("the block at byte " + start + " has an impossible length");
    }
    return length;
  }

  void readBlock(byte[] into, int offset, int length) throws IOException {
    readFully(into, offset, length);
    crc.update(into, offset, length);
    readFully(word.array(), 0, Integer.BYTES);
    if (word.getInt(0) != (int) crc.getValue()) {
      throw Format.damaged("the block at byte " + start + " fails its CRC");
    }
    ended = length < Format.BLOCK;
  }

  private ByteBuffer readWord(int length) throws IOException {
    readFully(word.array(), 0, length);
    crc.update(word.array(), 0, length);
    return word;
  }

  private void readFully(byte[] into, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      int count = in.read(into, offset + done, length - done);
      if (count < 0) {
        throw new EOFException(
            "The save is truncated: it ends after "
                + position
                + " bytes. Load a complete copy of it.");
      }
      done += count;
      position += count;
    }
  }
}
