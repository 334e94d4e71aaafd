package dev.colonnade.json.internal.read.text;

import dev.colonnade.json.internal.Limits;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A scene's bytes, which can be read more than once. Those that would crowd the heap stay on disk,
 * so that a scene past the limits is refused before any of it is kept.
 */
public final class Source implements Closeable {
  private static final int ROOM =
      (int) Math.min(Limits.BYTES, Runtime.getRuntime().maxMemory() / 32);

  private final byte[] bytes;
  private final @Nullable Path file;
  private final boolean temporary;

  private Source(byte[] bytes) {
    this.bytes = bytes;
    this.file = null;
    this.temporary = false;
  }

  private Source(Path file, boolean temporary) {
    this.bytes = new byte[0];
    this.file = file;
    this.temporary = temporary;
  }

  public static Source of(Path file) throws IOException, FaultyScene {
    long size = Files.size(file);
    requireWithinLimit(size);
    if (size > ROOM) {
      return new Source(file, false);
    }
    try (InputStream in = Files.newInputStream(file)) {
      return of(in);
    }
  }

  public static Source of(InputStream in) throws IOException, FaultyScene {
    byte[] start = in.readNBytes(ROOM + 1);
    requireWithinLimit(start.length);
    if (start.length <= ROOM) {
      return new Source(start);
    }
    Path copy = Files.createTempFile("colonnade-scene", ".json");
    try (OutputStream out = Files.newOutputStream(copy)) {
      out.write(start);
      copyRest(in, out, start.length);
    } catch (IOException | FaultyScene | RuntimeException e) {
      Files.deleteIfExists(copy);
      throw e;
    }
    return new Source(copy, true);
  }

  /** {@return whether what the bytes declare might not fit in the heap} */
  public boolean isLarge() {
    return file != null;
  }

  InputStream open() throws IOException {
    return file == null ? new ByteArrayInputStream(bytes) : Files.newInputStream(file);
  }

  @Override
  public void close() throws IOException {
    if (temporary && file != null) {
      Files.deleteIfExists(file);
    }
  }

  private static void copyRest(InputStream in, OutputStream out, long before)
      throws IOException, FaultyScene {
    byte[] buffer = new byte[1 << 16];
    long size = before;
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      size += count;
      requireWithinLimit(size);
      out.write(buffer, 0, count);
    }
  }

  private static void requireWithinLimit(long size) throws FaultyScene {
    if (size > Limits.BYTES) {
      String message =
          "A scene may have at most " + (Limits.BYTES >> 20) + " MB. Split it into several files.";
      throw new FaultyScene(new Finding(1, 1, "", message));
    }
  }
}
