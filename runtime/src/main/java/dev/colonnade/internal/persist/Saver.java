package dev.colonnade.internal.persist;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.BlockWriter;
import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.persist.format.Hasher;
import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import dev.colonnade.internal.world.SyncPoints;
import dev.colonnade.spi.Field;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Saves and checksums one world. It keeps its working memory until trimmed. */
public final class Saver implements Trimmable {
  private interface Writing {
    void write(Outline outline) throws IOException;
  }

  private final WorldData data;
  private final SyncPoints syncPoints;
  private final @Nullable SavedType[] descriptions;
  private Part[] parts;
  private @Nullable Hasher hasher;

  public Saver(SyncPoints syncPoints) {
    this.syncPoints = syncPoints;
    data = syncPoints.data;
    descriptions = new SavedType[data.catalog.typeCount()];
    parts = Part.allOf(data);
  }

  public long checksum() {
    Hasher hash = hasher == null ? new Hasher() : hasher;
    hasher = hash;
    try {
      withOutline(
          "checksum",
          outline -> {
            hash.start();
            writeBody(outline, hash);
          });
      return hash.finish();
    } catch (IOException failure) {
      throw new UncheckedIOException("A codec failed during checksum.", failure);
    }
  }

  public void save(OutputStream out) throws IOException {
    Objects.requireNonNull(out, "The stream is null.");
    withOutline("save", outline -> write(outline, out));
  }

  public void save(Path file) throws IOException {
    Objects.requireNonNull(file, "The path is null.");
    withOutline("save", outline -> AtomicFile.replace(file, out -> write(outline, out)));
  }

  @Override
  public void trim() {
    Arrays.fill(descriptions, null);
    parts = Part.allOf(data);
    hasher = null;
  }

  private void withOutline(String call, Writing writing) throws IOException {
    boolean outermost = syncPoints.gate.enter(call);
    try {
      syncPoints.sync(call);
      writing.write(outline());
    } finally {
      if (outermost) {
        syncPoints.gate.holder = null;
      }
    }
  }

  /** {@return the outline of the settled world, once all of it is known to be saveable} */
  private Outline outline() throws IOException {
    Outline outline = new Outline(data);
    for (int type : outline.types) {
      describe(type);
    }
    return outline;
  }

  private void write(Outline outline, OutputStream out) throws IOException {
    BlockWriter blocks = BlockWriter.open(out);
    writeBody(outline, blocks);
    blocks.finish();
  }

  private void writeBody(Outline outline, Encoder out) throws IOException {
    out.writeInt(outline.types.length);
    for (int type : outline.types) {
      describe(type).write(out);
    }
    for (Part part : parts) {
      part.write(outline, out);
    }
  }

  private SavedType describe(int type) {
    SavedType description = descriptions[type];
    if (description == null) {
      requireSaveable(data.catalog.layout(type));
      description = SavedType.of(data.catalog.layout(type));
      descriptions[type] = description;
    }
    return description;
  }

  /** Throws if a type has a field that is neither transient nor can be written. */
  private static void requireSaveable(Layout<?> layout) {
    for (Field field : layout.columns()) {
      if (field.kind() == FieldKind.REFERENCE && field.codec() == null && !field.isTransient()) {
        throw new IllegalStateException(
            String.format(
                "%s.%s is a reference, which saves and checksums cannot read. Give the field a"
                    + " codec with @SaveWith, or mark it or its record @Transient.",
                layout.name(), field.name()));
      }
    }
  }
}
