package dev.colonnade.internal.persist;

import dev.colonnade.Checkpoint;
import dev.colonnade.Time;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.world.SyncPoints;
import java.util.Arrays;
import java.util.Objects;

/** A checkpoint: an image of each part of a settled world. */
public final class WorldImage implements Checkpoint {
  private final WorldData data;
  private final SyncPoints syncPoints;
  private final Part.Image[] images;
  private Time time;

  public WorldImage(WorldData data, SyncPoints syncPoints) {
    this.data = data;
    this.syncPoints = syncPoints;
    images = Arrays.stream(Part.allOf(data)).map(Part::newImage).toArray(Part.Image[]::new);
    time = data.singletons.time;
  }

  /** {@return a user's checkpoint, which must have been made by the given world} */
  public static WorldImage of(Checkpoint checkpoint, WorldData world) {
    if (Objects.requireNonNull(checkpoint, "The checkpoint is null.") instanceof WorldImage image
        && image.data == world) {
      return image;
    }
    throw new IllegalArgumentException(
        "This checkpoint belongs to another world. To copy between worlds, use save and load.");
  }

  @Override
  public Time time() {
    return time;
  }

  public WorldImage capture(String call) {
    syncPoints.requireNoReservedHandles(call);
    syncPoints.sync(call);
    // A hook may have recorded a spawn just now, and no other thread may before the slots are
    // copied.
    synchronized (data.allocator) {
      syncPoints.requireNoReservedHandles(call);
      for (Part.Image image : images) {
        image.capture().run();
      }
    }
    time = data.singletons.time;
    return this;
  }

  public void restore() {
    // Hooks hear of the changes before the restore, which would otherwise be lost to them.
    syncPoints.sync("restore");
    for (Part.Image image : images) {
      image.restore().run();
    }
  }
}
