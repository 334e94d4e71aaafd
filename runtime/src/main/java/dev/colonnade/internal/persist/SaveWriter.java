package dev.colonnade.internal.persist;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.BlockWriter;
import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.persist.format.Hasher;
import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.util.AtomicFile;
import dev.colonnade.spi.Field;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Writes a settled world, which it only reads, to a save or a hash. */
final class SaveWriter {
  private final WorldData data;
  private final boolean withSingletons;
  private final @Nullable SavedType[] descriptions;
  private final Part[] parts;

  SaveWriter(WorldData data, boolean withSingletons) {
    this.data = data;
    this.withSingletons = withSingletons;
    descriptions = new SavedType[data.catalog.typeCount()];
    parts = Part.allOf(data);
  }

  void hash(Hasher hash) throws IOException {
    Outline outline = outline();
    hash.start();
    writeBody(outline, hash);
  }

  void save(OutputStream out) throws IOException {
    write(outline(), out);
  }

  void save(Path file) throws IOException {
    Outline outline = outline();
    AtomicFile.replace(file, out -> write(outline, out));
  }

  /** {@return the outline of the settled world, once all of it is known to be saveable} */
  private Outline outline() throws IOException {
    Outline outline = new Outline(data, withSingletons);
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
