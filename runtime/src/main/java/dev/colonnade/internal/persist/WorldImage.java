package dev.colonnade.internal.persist;

import dev.colonnade.Checkpoint;
import dev.colonnade.Time;
import dev.colonnade.internal.world.SyncPoints;
import java.util.Arrays;
import java.util.Objects;

/** A checkpoint: an image of each part of a settled world. */
public final class WorldImage implements Checkpoint {

  private final SyncPoints syncPoints;
  private final Runnable putBack = this::putBack;
  private Part.Image[] images = new Part.Image[0];
  private boolean isWhole;
  private Time time;

  public WorldImage(SyncPoints syncPoints) {
    this.syncPoints = syncPoints;
    time = syncPoints.data.singletons.time;
  }

  /** {@return a user's checkpoint, which must have been made by the given world} */
  public static WorldImage of(Checkpoint checkpoint, SyncPoints world) {
    if (Objects.requireNonNull(checkpoint, "The checkpoint is null.") instanceof WorldImage image
        && image.syncPoints == world) {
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
    boolean outermost = syncPoints.gate.enter(call);
    try {
      syncPoints.sync(call);
      copy();
    } finally {
      if (outermost) {
        syncPoints.gate.holder = null;
      }
    }
    return this;
  }

  public void restore() {
    if (!isWhole) {
      throw new IllegalStateException(
          "This checkpoint is incomplete, because an Error interrupted checkpointInto. Fill it"
              + " again, or restore another.");
    }
    syncPoints.mend("restore");
    // Hooks hear of the changes before the restore, which would otherwise be lost to them.
    syncPoints.syncThen("restore", putBack);
  }

  private void copy() {
    if (!isWhole) {
      images =
          Arrays.stream(Part.allOf(syncPoints.data)).map(Part::newImage).toArray(Part.Image[]::new);
    }
    isWhole = false;
    for (Part.Image image : images) {
      image.capture().run();
    }
    time = syncPoints.data.singletons.time;
    isWhole = true;
  }

  private void putBack() {
    for (Part.Image image : images) {
      image.restore().run();
    }
    syncPoints.changes.reporter.reportRestore();
  }
}
