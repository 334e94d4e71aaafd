package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.Allocator;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Lease;
import dev.colonnade.internal.storage.Relations;
import dev.colonnade.internal.storage.RowMover;
import dev.colonnade.internal.storage.Settler;
import dev.colonnade.internal.storage.Tree;
import dev.colonnade.internal.storage.column.Catalog;

/** A world's data, and the parts that change it. */
public final class StructuralChanges {
  public final Catalog catalog;
  public final Entities storage;
  public final Allocator allocator;
  public final Relations relations;
  public final Tree tree;
  public final HookQueue hooks;
  public final Settler settler;
  public final Spawner spawner;
  public final EntityChanges components;
  public final EdgeChanges edges;
  public final Destroyer destroyer;
  public final QueryChanges queries;
  public final RunChanges runs;

  /** Creates an empty world whose slots are retired after {@code lastVersion}. */
  public StructuralChanges(Catalog catalog, int lastVersion) {
    this.catalog = catalog;
    storage = new Entities(catalog);
    allocator = new Allocator(lastVersion);
    relations = new Relations(catalog);
    tree = new Tree(relations);
    hooks = new HookQueue(catalog);
    RowMover mover = new RowMover(storage);
    settler = new Settler(storage, mover);
    Reporter log = new Reporter(storage, hooks);
    spawner = new Spawner(storage, log, new Lease(allocator));
    components = new EntityChanges(storage, log);
    edges = new EdgeChanges(storage, relations, hooks);
    destroyer = new Destroyer(storage, relations, edges, log);
    queries = new QueryChanges(storage, settler, mover, destroyer, log);
    runs = new RunChanges(storage, settler, mover, destroyer, log);
  }

  /** Moves all rows, then frees the slots, edges and tables that nothing can point to any more. */
  public void finishChanges() {
    settler.settle();
    spawner.lease().close();
    destroyer.releaseSlots(allocator);
    relations.recycle();
    storage.tables().dropEmptied();
  }

  public void trim() {
    settler.trim();
    allocator.trim();
    relations.trim();
    hooks.trim();
    spawner.lease().trim();
    destroyer.trim();
    queries.trim();
    runs.trim();
  }
}
