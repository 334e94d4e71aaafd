package dev.colonnade.internal.persist;

import dev.colonnade.Checkpoint;
import dev.colonnade.Time;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Relations;
import dev.colonnade.internal.storage.Singletons;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.world.Core;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A copy of a settled world, array by array. */
public final class WorldImage implements Checkpoint {
  private final Core core;
  private final StructuralChanges engine;
  private final EntityIndex index = new EntityIndex();
  private final LongList freeHandles = new LongList();
  private final List<@Nullable Table> tablesById = new ArrayList<>();
  private final IdentityHashMap<Table, TableImage> imagesByTable = new IdentityHashMap<>();
  private final List<TableImage> images = new ArrayList<>();
  private final Relations relations;
  private final Singletons singletons;
  private int slotLimit;

  public WorldImage(Core core) {
    this.core = core;
    engine = core.engine;
    relations = new Relations(engine.catalog);
    singletons = new Singletons(engine.catalog);
  }

  /** {@return a user's checkpoint, which must have been made by the given world} */
  public static WorldImage of(Checkpoint checkpoint, Core core) {
    if (Objects.requireNonNull(checkpoint, "The checkpoint is null.") instanceof WorldImage image
        && image.core == core) {
      return image;
    }
    throw new IllegalArgumentException(
        "This checkpoint belongs to another world. To copy between worlds, use save and load.");
  }

  @Override
  public Time time() {
    return singletons.time();
  }

  public void capture(String call) {
    core.syncPoints.requireNoReservedHandles(call);
    core.syncPoints.sync(call);
    int previousLimit = slotLimit;
    slotLimit = engine.allocator.copyTo(freeHandles, call);
    index.copyFrom(engine.storage.index(), slotLimit, previousLimit);
    relations.copyFrom(engine.relations);
    singletons.copyFrom(core.singletons);
    engine.storage.tables().listById(tablesById);
    for (int id = 0; id < tablesById.size(); id++) {
      Table table = tablesById.get(id);
      if (table != null && table.size() > 0 && !imagesByTable.containsKey(table)) {
        TableImage image = new TableImage(table);
        imagesByTable.put(table, image);
        images.add(image);
      }
    }
    captureTables();
  }

  public void restore() {
    // Hooks hear of the changes before the restore, which would otherwise be lost to them.
    core.syncPoints.sync("restore");
    int currentLimit = engine.allocator.limit();
    engine.allocator.replace(freeHandles, slotLimit);
    engine.storage.index().copyFrom(index, slotLimit, currentLimit);
    engine.relations.copyFrom(relations);
    core.singletons.copyFrom(singletons);
    engine.storage.tables().reset(tablesById);
    for (int i = 0; i < images.size(); i++) {
      images.get(i).restore();
    }
  }

  private void captureTables() {
    int kept = 0;
    for (int i = 0; i < images.size(); i++) {
      TableImage image = images.get(i);
      if (image.table().id() == 0) {
        imagesByTable.remove(image.table());
      } else {
        image.capture();
        images.set(kept++, image);
      }
    }
    while (images.size() > kept) {
      images.remove(images.size() - 1);
    }
  }
}
