package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.util.SpareMemory;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.SchemaSpec;
import org.jspecify.annotations.Nullable;

/** One world's state: its entities, edges, singletons and time. */
public final class WorldData {
  public final Clock clock = new Clock(false);
  public final SpareMemory spare = new SpareMemory();
  public final EntityIndex index = spare.track(new EntityIndex());
  public final Catalog catalog;
  public final Allocator allocator;
  public final Tables tables;
  public final Pending pending;
  public final Entities entities;
  public final Relations relations;
  public final Tree tree;
  public final Singletons singletons;

  /**
   * What interrupted a change, after which nothing here can be trusted. It is stored directly,
   * because a stack that has overflowed may have no room for a call.
   */
  public @Nullable Throwable damage;

  /** Creates an empty world whose slots are retired after {@code lastVersion}. */
  public WorldData(SchemaSpec schema, int lastVersion) {
    this(new Catalog(schema), lastVersion);
  }

  /** Creates one that is only filled to be saved, with the catalog of another. */
  public WorldData(Catalog catalog, int lastVersion) {
    this.catalog = catalog;
    allocator = spare.track(new Allocator(lastVersion));
    tables = spare.track(new Tables(catalog));
    pending = spare.track(new Pending(catalog, tables));
    entities = new Entities(clock, index, tables, pending);
    relations = spare.track(new Relations(catalog));
    tree = new Tree(relations);
    singletons = new Singletons(catalog);
  }

  public void requireSound() {
    if (damage != null) {
      throw damaged();
    }
  }

  /** Forgets every entity of a damaged world. Their handles stay dead. */
  public void wipe() {
    clock.synced();
    entities.wipe();
    pending.clear();
    tables.wipe();
    relations.wipe();
    allocator.wipe(index);
    index.wipe();
  }

  private IllegalStateException damaged() {
    return new IllegalStateException(
        "This world is damaged, because a change to it was interrupted by "
            + damage
            + ". Mend it with clear, restore or load.",
        damage);
  }
}
