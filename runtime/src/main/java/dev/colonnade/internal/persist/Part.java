package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.persist.load.StagedWorld;
import dev.colonnade.internal.storage.WorldData;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One part of a settled world's state: how it is copied, written, compared and taken from a save.
 */
interface Part {
  /** {@return a world's parts, in the order in which a save holds them and a diff compares them} */
  static Part[] allOf(WorldData data) {
    return new Part[] {
      new GlobalsPart(data), new RowsPart(data), new SlotsPart(data), new EdgesPart(data)
    };
  }

  /**
   * A checkpoint's copy of a part. The first two actions allocate nothing once it is large enough.
   *
   * @param lend fills a new world that is only to be saved. It may run during a restore, and beside
   *     other calls of itself.
   * @param bytes estimates its memory
   */
  record Image(Runnable capture, Runnable restore, Consumer<WorldData> lend, LongSupplier bytes) {}

  /** {@return an image, which keeps whatever leads to a value among the given ones} */
  Image newImage(CopiedValues values);

  /** Writes the part, for a save or a checksum. */
  void write(Outline outline, Encoder out) throws IOException;

  /** {@return a difference that is left when each entity has the same components and edges} */
  default @Nullable Difference diff(Outline here, Outline there) throws IOException {
    return null;
  }

  /** Becomes what it is in a save, but without entities. */
  void reset(StagedWorld staged);
}
