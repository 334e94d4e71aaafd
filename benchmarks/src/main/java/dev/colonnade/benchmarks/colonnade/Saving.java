package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.benchmarks.handwritten.RawColumns;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.Workload;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Saves and loads a world of movers in memory, so that no disk is measured. */
public final class Saving {
  private Saving() {}

  public static Workload save(int count) {
    MotionWorld world = Bodies.newWorld(count);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    return Actions.of(() -> write(world, out), () -> Arrays.hashCode(out.toByteArray()));
  }

  /** Loads into one world again and again, as a quick load does. */
  public static Workload load(int count) {
    ByteArrayInputStream in = new ByteArrayInputStream(saved(count));
    MotionWorld world = MotionWorld.create();
    return Actions.of(() -> read(world, in), () -> Bodies.digest(world));
  }

  /** Returns a copy into a buffer, with a CRC, of as many bytes as the save has. */
  public static Workload bulkWrite(int count) {
    RawColumns columns = new RawColumns(saved(count).length, count).filled();
    ByteBuffer buffer = columns.newBuffer();
    return Actions.of(() -> columns.write(buffer), columns::crc);
  }

  /** Returns the way back, into arrays that exist already. */
  public static Workload bulkRead(int count) {
    RawColumns columns = new RawColumns(saved(count).length, count);
    ByteBuffer buffer = columns.newBuffer();
    new RawColumns(buffer.capacity(), count).filled().write(buffer);
    return Actions.of(() -> columns.read(buffer), columns::crc);
  }

  static byte[] saved(int count) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    write(Bodies.newWorld(count), out);
    return out.toByteArray();
  }

  private static void write(MotionWorld world, ByteArrayOutputStream out) {
    out.reset();
    try {
      world.save(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void read(MotionWorld world, ByteArrayInputStream in) {
    in.reset();
    try {
      world.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
