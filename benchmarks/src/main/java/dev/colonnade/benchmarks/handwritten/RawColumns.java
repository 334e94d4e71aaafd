package dev.colonnade.benchmarks.handwritten;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.zip.CRC32;

/**
 * A given number of bytes, held as columns of {@code int} like a world's, and ways to copy them.
 */
public final class RawColumns {
  private final int[][] columns;
  private final CRC32 crc = new CRC32();

  /** Makes columns of {@code rows} values, and a shorter one for the remainder. */
  public RawColumns(long bytes, int rows) {
    long values = bytes / Integer.BYTES;
    columns = new int[(int) ((values + rows - 1) / rows)][];
    Arrays.setAll(columns, i -> new int[(int) Math.min(rows, values - (long) i * rows)]);
  }

  /** Fills the columns with values that are the same on every call. */
  public RawColumns filled() {
    SplittableRandom random = new SplittableRandom(1);
    for (int[] column : columns) {
      Arrays.setAll(column, row -> random.nextInt());
    }
    return this;
  }

  /** Returns a buffer that holds these columns exactly, in the order that needs no swapping. */
  public ByteBuffer newBuffer() {
    int values = Arrays.stream(columns).mapToInt(column -> column.length).sum();
    return ByteBuffer.allocate(values * Integer.BYTES).order(ByteOrder.nativeOrder());
  }

  /** Copies every column to its counterpart. */
  public void copyTo(RawColumns other) {
    for (int i = 0; i < columns.length; i++) {
      System.arraycopy(columns[i], 0, other.columns[i], 0, columns[i].length);
    }
  }

  /** Copies every column into a buffer, and takes the buffer's CRC. */
  public void write(ByteBuffer buffer) {
    var values = buffer.asIntBuffer();
    for (int[] column : columns) {
      values.put(column);
    }
    check(buffer);
  }

  /** Copies every column out of a buffer, and takes the buffer's CRC. */
  public void read(ByteBuffer buffer) {
    var values = buffer.asIntBuffer();
    for (int[] column : columns) {
      values.get(column);
    }
    check(buffer);
  }

  private void check(ByteBuffer buffer) {
    crc.reset();
    crc.update(buffer.duplicate());
  }

  /** Returns the CRC of the latest write or read. */
  public long crc() {
    return crc.getValue();
  }

  public long digest() {
    return Arrays.deepHashCode(columns);
  }
}
