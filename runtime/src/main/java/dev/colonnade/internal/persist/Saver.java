package dev.colonnade.internal.persist;

import dev.colonnade.internal.persist.format.BlockWriter;
import dev.colonnade.internal.persist.format.Hasher;
import dev.colonnade.internal.world.Core;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Saves and checksums one world. It takes memory on first use, and keeps it until trimmed. */
public final class Saver {
  private final Core core;
  private @Nullable WorldWriter writer;
  private @Nullable Hasher hasher;

  public Saver(Core core) {
    this.core = core;
  }

  public long checksum() {
    core.syncPoints.sync("checksum");
    if (hasher == null) {
      hasher = new Hasher();
    }
    Hasher hash = hasher;
    try {
      hash.start();
      writer().write(writer().outline(), hash);
      return hash.finish();
    } catch (IOException failure) {
      throw new UncheckedIOException("A codec failed during checksum.", failure);
    }
  }

  public void save(OutputStream out) throws IOException {
    Objects.requireNonNull(out, "The stream is null.");
    write(settle(), out);
  }

  public void save(Path file) throws IOException {
    Objects.requireNonNull(file, "The path is null.");
    Outline outline = settle();
    AtomicFile.replace(file, out -> write(outline, out));
  }

  public void trim() {
    writer = null;
    hasher = null;
  }

  private Outline settle() throws IOException {
    core.syncPoints.requireNoReservedHandles("save");
    core.syncPoints.sync("save");
    // A hook may have recorded a spawn just now.
    core.syncPoints.requireNoReservedHandles("save");
    return writer().outline();
  }

  private void write(Outline outline, OutputStream out) throws IOException {
    BlockWriter blocks = BlockWriter.open(out);
    writer().write(outline, blocks);
    blocks.finish();
  }

  private WorldWriter writer() {
    if (writer == null) {
      writer = new WorldWriter(core);
    }
    return writer;
  }
}
