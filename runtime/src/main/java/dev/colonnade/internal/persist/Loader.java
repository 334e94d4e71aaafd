package dev.colonnade.internal.persist;

import dev.colonnade.EntityList;
import dev.colonnade.LoadOptions;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.persist.load.Evolution;
import dev.colonnade.internal.persist.load.Renaming;
import dev.colonnade.internal.persist.load.StagedWorld;
import dev.colonnade.internal.persist.load.StagedWorld.Rows;
import dev.colonnade.internal.storage.SharedValues;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.world.SyncPoints;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Loads or merges a save. The world is touched only once all of the save has been accepted. */
public final class Loader {
  private final StructuralChanges changes;
  private final SyncPoints syncPoints;
  private final Part[] parts;

  public Loader(SyncPoints syncPoints) {
    this.syncPoints = syncPoints;
    changes = syncPoints.changes;
    parts = Part.allOf(changes.data);
  }

  public void load(InputStream in, LoadOptions options) throws IOException {
    Evolution evolution = prepare(in, options);
    boolean outermost = syncPoints.gate.enterEvenIfDamaged("load");
    try {
      StagedWorld staged = evolution.read(in, true);
      staged.requireHashable(new SharedValues());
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
      StagedWorld staged = evolution.read(in, false);
      staged.requireHashable(changes.data.tables.sharedValues);
      EntityList handles = new Renaming(staged.slots(), changes.spawner.lease).apply(staged);
      syncPoints.sync("merge", () -> install(staged));
      return handles;
    } finally {
      if (outermost) {
        syncPoints.gate.holder = null;
      }
    }
  }

  private void replaceWith(StagedWorld staged) {
    syncPoints.clearForLoad();
    for (Part part : parts) {
      part.reset(staged);
    }
    // What hooks spawned in their last round has gone unreported.
    changes.audience.indexes.catchUp();
    install(staged);
  }

  private Evolution prepare(InputStream in, LoadOptions options) {
    Objects.requireNonNull(in, "The stream is null.");
    return new Evolution(
        changes.data.catalog, Objects.requireNonNull(options, "The options are null."));
  }

  private void install(StagedWorld staged) {
    for (Part part : parts) {
      part.install(staged);
    }
    LongList heard = new LongList();
    for (Rows rows : staged.tables()) {
      if (changes.audience.hearsArrival(changes.data.tables.archetypeOf(rows.types()))) {
        heard.addAll(rows.handles(), 0, rows.handles().length);
      }
    }
    changes.reporter.reportArrivals(heard);
  }
}
