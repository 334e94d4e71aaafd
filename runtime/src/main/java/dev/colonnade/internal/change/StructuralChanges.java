package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.RowMover;
import dev.colonnade.internal.storage.WorldData;

/** The makers of one world's structural changes, each of which tells the one {@link Reporter}. */
public final class StructuralChanges {
  public final WorldData data;
  public final Audience audience;
  public final HookQueue hooks;
  public final TypedHooks registry;
  public final Reporter reporter;
  public final RowMover mover;
  public final Spawner spawner;
  public final Instantiator instantiator;
  public final EntityChanges single;
  public final RunChanges runs;
  public final QueryChanges queries;

  public StructuralChanges(WorldData data) {
    this.data = data;
    audience = new Audience(data);
    hooks = audience.hooks;
    reporter = new Reporter(data, audience);
    registry = new TypedHooks(data, audience, reporter);
    mover = new RowMover(data);

    spawner = new Spawner(data, audience, reporter);
    instantiator = new Instantiator(data, audience, reporter, spawner.lease);
    single = new EntityChanges(data, audience, reporter);
    runs = new RunChanges(data, mover, single, audience, reporter);
    queries = new QueryChanges(data, mover, single, audience, reporter);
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
    audience.wipe();
    reporter.cascade.wipe();
    mover.wipe();
    spawner.wipe();
    instantiator.trim();
    single.wipe();
    runs.wipe();
  }
}
