package dev.colonnade.internal.persist;

import dev.colonnade.Checkpoint;
import dev.colonnade.Time;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.world.Gate.Activity;
import dev.colonnade.internal.world.SyncPoints;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A checkpoint: an image of each part of a settled world. */
public final class WorldImage implements Checkpoint {
  private interface Writing {
    void write(SaveWriter writer) throws IOException;
  }

  // This object, its images and what they are made of, before any holds a value.
  private static final int OWN_BYTES = 1500;

  private final SyncPoints syncPoints;
  private final Runnable putBack = this::putBack;
  private Part.Image[] images = new Part.Image[0];
  private @Nullable CopiedValues values;
  private volatile Time time;

  // Both change under this object's lock, which hands the images to a thread that saves them.
  private boolean isWhole;
  private int saves;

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

  @Override
  public long bytes() {
    long bytes = OWN_BYTES;
    for (Part.Image image : images) {
      bytes += image.bytes().getAsLong();
    }
    return bytes;
  }

  public CopiedValues values() {
    requireWhole();
    return Objects.requireNonNull(values);
  }

  /** {@return a copy made without a sync point, or null if the world needs one or is in one} */
  public static @Nullable WorldImage ifSettled(SyncPoints world, String call) {
    world.data.requireSound();
    if (world.gate.activity != Activity.NONE) {
      return null;
    }
    boolean outermost = world.gate.enterToRead(call);
    try {
      if (world.areChangesPending()) {
        return null;
      }
      WorldImage image = new WorldImage(world);
      image.copy();
      return image;
    } finally {
      if (outermost) {
        world.gate.holder = null;
      }
    }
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
    requireWhole();
    syncPoints.mend("restore");
    // Hooks hear of the changes before the restore, which would otherwise be lost to them.
    syncPoints.syncThen("restore", putBack);
  }

  @Override
  public void save(OutputStream out) throws IOException {
    Objects.requireNonNull(out, "The stream is null.");
    whileLent(writer -> writer.save(out));
  }

  @Override
  public void save(Path file) throws IOException {
    Objects.requireNonNull(file, "The path is null.");
    whileLent(writer -> writer.save(file));
  }

  private void requireWhole() {
    if (!isWhole) {
      throw new IllegalStateException(
          "This checkpoint is incomplete, because an Error interrupted checkpointInto. Fill it"
              + " again, or use another.");
    }
  }

  private void whileLent(Writing writing) throws IOException {
    synchronized (this) {
      if (!isWhole) {
        throw new IllegalStateException(
            "This checkpoint cannot be saved, because checkpointInto is refilling it or was"
                + " interrupted. Save a checkpoint that is not refilled until the save is done.");
      }
      saves++;
    }
    try {
      WorldData world = new WorldData(syncPoints.data.catalog, Integer.MAX_VALUE);
      for (Part.Image image : images) {
        image.lend().accept(world);
      }
      writing.write(new SaveWriter(world, true));
    } finally {
      synchronized (this) {
        saves--;
      }
    }
  }

  private void copy() {
    boolean wasWhole;
    synchronized (this) {
      if (saves > 0) {
        throw new IllegalStateException(
            "This checkpoint is being saved, so checkpointInto cannot refill it. Wait for the save,"
                + " or fill another checkpoint.");
      }
      wasWhole = isWhole;
      isWhole = false;
    }
    if (!wasWhole) {
      CopiedValues fresh = new CopiedValues(syncPoints.data);
      values = fresh;
      images =
          Arrays.stream(Part.allOf(syncPoints.data))
              .map(part -> part.newImage(fresh))
              .toArray(Part.Image[]::new);
    }
    for (Part.Image image : images) {
      image.capture().run();
    }
    time = syncPoints.data.singletons.time;
    synchronized (this) {
      isWhole = true;
    }
  }

  private void putBack() {
    for (Part.Image image : images) {
      image.restore().run();
    }
    syncPoints.changes.reporter.reportRestore();
  }
}
