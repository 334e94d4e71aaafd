package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.util.SpareMemory;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.SchemaSpec;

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

  /** Creates an empty world whose slots are retired after {@code lastVersion}. */
  public WorldData(SchemaSpec schema, int lastVersion) {
    catalog = new Catalog(schema);
    allocator = spare.track(new Allocator(lastVersion));
    tables = spare.track(new Tables(catalog));
    pending = spare.track(new Pending(catalog, tables));
    entities = new Entities(clock, index, tables, pending);
    relations = spare.track(new Relations(catalog));
    tree = new Tree(relations);
    singletons = new Singletons(catalog);
  }
}
