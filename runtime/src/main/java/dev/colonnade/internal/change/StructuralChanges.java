package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.RowMover;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.spi.HookRegistry;

/** The makers of one world's structural changes, each of which tells the one {@link Reporter}. */
public final class StructuralChanges {
  public final WorldData data;
  public final HookQueue hooks;
  public final HookRegistry registry;
  public final Reporter reporter;
  public final RowMover mover;
  public final Spawner spawner;
  public final EntityChanges single;
  public final RunChanges runs;
  public final QueryChanges queries;

  public StructuralChanges(WorldData data) {
    this.data = data;
    hooks = new HookQueue(data);
    registry = new TypedHooks(data.catalog, hooks);
    reporter = new Reporter(data, hooks);
    mover = new RowMover(data);

    spawner = new Spawner(data, reporter);
    single = new EntityChanges(data, reporter);
    runs = new RunChanges(data, mover, single, reporter);
    queries = new QueryChanges(data, mover, single, reporter);
  }

  /** Moves all rows, then frees the slots, edges and tables that nothing can point to any more. */
  public void finish() {
    mover.settle();
    spawner.lease.close();
    single.releaseSlots();
    data.relations.recycle();
    data.tables.dropEmptied();
  }

  /** Forgets the changes that an Error interrupted, and those that hooks have yet to hear. */
  public void wipe() {
    hooks.clear();
    mover.wipe();
    spawner.wipe();
    single.wipe();
    runs.wipe();
  }
}
