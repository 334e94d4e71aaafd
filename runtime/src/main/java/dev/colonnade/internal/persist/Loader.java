package dev.colonnade.internal.persist;

import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.LoadOptions;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.persist.load.Evolution;
import dev.colonnade.internal.persist.load.StagedWorld;
import dev.colonnade.internal.storage.SharedValues;
import dev.colonnade.internal.template.Template;
import dev.colonnade.internal.world.SyncPoints;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/**
 * Loads a save, merges it or makes it a prefab. The world is touched only once all of the save has
 * been accepted.
 */
public final class Loader {
  private final StructuralChanges changes;
  private final SyncPoints syncPoints;

  public Loader(SyncPoints syncPoints) {
    this.syncPoints = syncPoints;
    changes = syncPoints.changes;
  }

  public void load(InputStream in, LoadOptions options) throws IOException {
    Evolution evolution = prepare(in, options);
    boolean outermost = syncPoints.gate.enterEvenIfDamaged("load");
    try {
      StagedWorld staged = evolution.readWorld(in);
      syncPoints.mend("load");
      syncPoints.sync("load", () -> replaceWith(staged));
    } finally {
      if (outermost) {
        syncPoints.gate.holder = null;
      }
    }
  }

  public EntityList merge(InputStream in, LoadOptions options) throws IOException {
    Evolution evolution = prepare(in, options);
    boolean outermost = syncPoints.gate.enter("merge");
    try {
      Template template = evolution.readTemplate(in, changes.data.tables.sharedValues);
      // This throws if the world would have too many entities.
      changes.spawner.lease.slotsAfter(template.size());
      EntityList handles = new EntityList();
      syncPoints.sync("merge", () -> changes.instantiator.merge(template, handles));
      return handles;
    } finally {
      if (outermost) {
        syncPoints.gate.holder = null;
      }
    }
  }

  /** Uses nothing of the world but its schema. */
  public EntityPrefab loadPrefab(InputStream in, LoadOptions options) throws IOException {
    return new Prefab(prepare(in, options).readTemplate(in, new SharedValues()));
  }

  private void replaceWith(StagedWorld staged) {
    syncPoints.clearForLoad();
    for (Part part : Part.allOf(changes.data)) {
      part.reset(staged);
    }
    // What hooks spawned in their last round has gone unreported.
    changes.audience.indexes.catchUp();
    changes.instantiator.load(staged.entities(), staged.handles());
  }

  private Evolution prepare(InputStream in, LoadOptions options) {
    Objects.requireNonNull(in, "The stream is null.");
    return new Evolution(
        changes.data.catalog, Objects.requireNonNull(options, "The options are null."));
  }
}
