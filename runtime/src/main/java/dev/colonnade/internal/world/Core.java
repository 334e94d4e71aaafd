package dev.colonnade.internal.world;

import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.command.Buffer;
import dev.colonnade.internal.command.LocalBuffer;
import dev.colonnade.internal.command.Recorder;
import dev.colonnade.internal.command.Refusals;
import dev.colonnade.internal.command.SharedBuffer;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Singletons;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.spi.QuerySpec;
import dev.colonnade.spi.SchemaSpec;

/** One world, without its generated types. */
public final class Core {
  public final StructuralChanges engine;
  public final Singletons singletons;
  public final SharedBuffer defaultBuffer;
  public final SyncPoints syncPoints;
  public final CheckedChanges sink;
  public final CheckedReads store;

  @SuppressWarnings("ThreadLocalUsage") // For each world, whose types it holds slots for.
  private final ThreadLocal<ValueQueues> slots;

  public Core(SchemaSpec schema) {
    this(new Catalog(schema), Integer.MAX_VALUE);
  }

  Core(Catalog catalog, int lastVersion) {
    engine = new StructuralChanges(catalog, lastVersion);
    singletons = new Singletons(catalog);
    slots = ThreadLocal.withInitial(() -> new ValueQueues(catalog));
    defaultBuffer = new SharedBuffer(engine, Recorder.NO_BUDGET, slots);
    syncPoints = new SyncPoints(engine, defaultBuffer);
    sink = new CheckedChanges(engine, syncPoints);
    store = new CheckedReads(engine, singletons);
  }

  public Buffer newSharedBuffer(int budget) {
    return new SharedBuffer(engine, budget, slots);
  }

  public Buffer newLocalBuffer(int budget) {
    return new LocalBuffer(engine, budget);
  }

  public void apply(Buffer buffer) {
    if (!buffer.belongsTo(engine)) {
      throw new IllegalArgumentException(
          "This buffer belongs to another world. Apply it to the world that created it.");
    }
    buffer.replay(syncPoints.begin("apply"));
    syncPoints.finishApply(buffer == defaultBuffer);
  }

  public void clear() {
    syncPoints.begin("clear");
    destroyEverything();
    syncPoints.finish();
  }

  /**
   * Clears the world and runs its hooks, again if they spawn, so that none can touch what a load
   * brings. What they throw waits for the end of the load's own sync point.
   */
  public void clearForLoad() {
    for (int round = 0; round < SyncPoints.MOST_HOOK_ROUNDS; round++) {
      syncPoints.begin("load");
      destroyEverything();
      syncPoints.finishWithoutThrowing();
      if (engine.storage.index().count() == 0) {
        return;
      }
    }
    syncPoints.failAtFinish(
        new IllegalStateException(
            "Hooks were still spawning after the load had cleared the world "
                + SyncPoints.MOST_HOOK_ROUNDS
                + " times, and the loss of their last spawns was not reported. Close a hook that replaces what is removed before you load."));
  }

  /** Destroys every entity and voids every buffer, within a sync point. */
  private void destroyEverything() {
    engine.queries.destroy(new Matcher(engine.storage, engine.relations, new QuerySpec("clear")));
    engine.finishChanges();
    engine.allocator.revokeLeases();
  }

  public void reserve(int count, Class<?> bundleClass) {
    Refusals.requireSpawnCount(count);
    int bundle = engine.catalog.bundleOf(bundleClass);
    syncPoints.sync("reserve");
    engine.spawner.reserve(count, bundle, engine.allocator.limit());
  }

  public void trim() {
    syncPoints.sync("trim");
    engine.trim();
    defaultBuffer.trim();
  }
}
