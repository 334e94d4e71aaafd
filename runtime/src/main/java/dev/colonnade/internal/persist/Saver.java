package dev.colonnade.internal.persist;

import dev.colonnade.internal.persist.format.Hasher;
import dev.colonnade.internal.util.FileCalls.Action;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import dev.colonnade.internal.world.SyncPoints;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Saves and checksums a running world. It keeps its working memory until trimmed. */
public final class Saver implements Trimmable {
  private final SyncPoints syncPoints;
  private SaveWriter writer;
  private @Nullable Hasher hasher;

  public Saver(SyncPoints syncPoints) {
    this.syncPoints = syncPoints;
    writer = new SaveWriter(syncPoints.data, true);
  }

  public long checksum() {
    Hasher hash = hasher == null ? new Hasher() : hasher;
    hasher = hash;
    try {
      whileSettled("checksum", () -> writer.hash(hash));
      return hash.finish();
    } catch (IOException failure) {
      throw new UncheckedIOException("A codec failed during checksum.", failure);
    }
  }

  public void save(OutputStream out) throws IOException {
    Objects.requireNonNull(out, "The stream is null.");
    whileSettled("save", () -> writer.save(out));
  }

  public void save(Path file) throws IOException {
    Objects.requireNonNull(file, "The path is null.");
    whileSettled("save", () -> writer.save(file));
  }

  @Override
  public void trim() {
    writer = new SaveWriter(syncPoints.data, true);
    hasher = null;
  }

  private void whileSettled(String call, Action writing) throws IOException {
    boolean outermost = syncPoints.gate.enter(call);
    try {
      syncPoints.sync(call);
      writing.run();
    } finally {
      if (outermost) {
        syncPoints.gate.holder = null;
      }
    }
  }
}
