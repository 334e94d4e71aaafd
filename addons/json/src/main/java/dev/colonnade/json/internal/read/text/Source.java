package dev.colonnade.json.internal.read.text;

import dev.colonnade.json.internal.Limits;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene's bytes, which can be read more than once. Those that would crowd the heap stay on disk,
 * so that a scene past the limits is refused before any of it is kept.
 */
public final class Source implements Closeable {
  /** What a file declares takes up to about 30 times its size. */
  private static final long ROOM = Runtime.getRuntime().maxMemory() / 32;

  private static final int BLOCK = 1 << 15;

  private final List<byte[]> blocks;
  private final @Nullable Path file;
  private final boolean temporary;

  private Source(List<byte[]> blocks, @Nullable Path file, boolean temporary) {
    this.blocks = blocks;
    this.file = file;
    this.temporary = temporary;
  }

  public static Source of(Path file) throws IOException, FaultyScene {
    long size = Files.size(file);
    requireWithinLimit(size);
    if (size > ROOM) {
      return new Source(List.of(), file, false);
    }
    try (InputStream in = Files.newInputStream(file)) {
      return of(in);
    }
  }

  public static Source of(InputStream in) throws IOException, FaultyScene {
    List<byte[]> blocks = new ArrayList<>();
    for (long size = BLOCK; ; size += BLOCK) {
      byte[] block = new byte[BLOCK];
      int count = in.readNBytes(block, 0, BLOCK);
      requireWithinLimit(size - BLOCK + count);
      if (count < BLOCK) {
        blocks.add(Arrays.copyOf(block, count));
        return new Source(blocks, null, false);
      }
      blocks.add(block);
      if (size > ROOM) {
        return new Source(List.of(), copyToDisk(blocks, in), true);
      }
    }
  }

  /** {@return whether what the bytes declare might not fit in the heap} */
  public boolean isLarge() {
    return file != null;
  }

  InputStream open() throws IOException {
    return file == null ? join(blocks) : Files.newInputStream(file);
  }

  @Override
  public void close() throws IOException {
    if (temporary && file != null) {
      Files.deleteIfExists(file);
    }
  }

  private static InputStream join(List<byte[]> blocks) {
    return new SequenceInputStream(
        Collections.enumeration(blocks.stream().map(ByteArrayInputStream::new).toList()));
  }

  private static Path copyToDisk(List<byte[]> start, InputStream rest)
      throws IOException, FaultyScene {
    Path copy = Files.createTempFile("colonnade-scene", ".json");
    try (OutputStream out = Files.newOutputStream(copy)) {
      long size = join(start).transferTo(out);
      byte[] block = new byte[BLOCK];
      for (int count = rest.read(block); count >= 0; count = rest.read(block)) {
        size += count;
        requireWithinLimit(size);
        out.write(block, 0, count);
      }
    } catch (IOException | FaultyScene | RuntimeException e) {
      Files.deleteIfExists(copy);
      throw e;
    }
    return copy;
  }

  private static void requireWithinLimit(long size) throws FaultyScene {
    if (size > Limits.BYTES) {
      String message =
          "A scene may have at most " + (Limits.BYTES >> 20) + " MB. Split it into several files.";
      throw new FaultyScene(new Finding(1, 1, "", message));
    }
  }
}
