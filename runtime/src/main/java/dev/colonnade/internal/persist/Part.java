package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.persist.load.StagedWorld;
import dev.colonnade.internal.storage.WorldData;
import java.io.IOException;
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

  /** A checkpoint's copy of a part. Neither action allocates once the copy is large enough. */
  record Image(Runnable capture, Runnable restore) {}

  Image newImage();

  /** Writes the part, for a save or a checksum. */
  void write(Outline outline, Encoder out) throws IOException;

  /** {@return a difference that is left when each entity has the same components and edges} */
  default @Nullable Difference diff(Outline here, Outline there) throws IOException {
    return null;
  }

  /** Becomes what it is in a save, but without entities. Only a load does this. */
  void reset(StagedWorld staged);

  /** Takes in its share of a save's entities, for a load or a merge. */
  default void install(StagedWorld staged) {}
}
