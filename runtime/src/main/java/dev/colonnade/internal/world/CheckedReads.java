package dev.colonnade.internal.world;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.change.TypedHooks;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Relations;
import dev.colonnade.internal.storage.Singletons;
import dev.colonnade.spi.Access;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.HookRegistry;
import dev.colonnade.spi.Spi;
import dev.colonnade.spi.Store;

/** Checks and answers the reads of a world's values and edges. */
public final class CheckedReads implements Store {
  private final Entities storage;
  private final Relations relations;
  private final Singletons singletons;
  private final HookRegistry hooks;

  CheckedReads(StructuralChanges engine, Singletons singletons) {
    this.singletons = singletons;
    storage = engine.storage;
    relations = engine.relations;
    hooks = new TypedHooks(engine.catalog, engine.hooks);
  }

  /** {@return the bits of a handle that must be alive for some action} */
  public long alive(Entity entity, String action) {
    long bits = Spi.bits(entity, "entity");
    if (!storage.isAlive(bits)) {
      throw Misuse.dead(bits, action);
    }
    return bits;
  }

  @Override
  public Clock clock() {
    return storage.clock();
  }

  @Override
  public boolean has(long entity, int type) {
    return storage.has(entity, type);
  }

  @Override
  public Object columns(long entity, int type) {
    Object columns = storage.findColumns(entity, type);
    if (columns == null) {
      throw Misuse.missing(storage, entity, type);
    }
    return columns;
  }

  @Override
  public int row(long entity, int type) {
    return storage.valueRow(entity, type);
  }

  @Override
  public boolean isEnabled(long entity, int type) {
    if (!storage.has(entity, type)) {
      throw Misuse.missing(storage, entity, type);
    }
    return storage.isEnabled(entity, type);
  }

  @Override
  public Object singleton(int type, Access access) {
    if (access.writes()) {
      storage.clock().changed();
    }
    return singletons.column(type).columns();
  }

  @Override
  public boolean hasEdge(long source, long target, int type) {
    return storage.isAlive(source)
        && storage.isAlive(target)
        && relations.of(type).find(source, target) != 0;
  }

  @Override
  public Object edgeColumns(int type) {
    return relations.of(type).payload().columns();
  }

  @Override
  public int edgeRow(long source, long target, int type) {
    Misuse.requireAlive(storage, source, "use", type);
    Misuse.requireAlive(storage, target, "use", type);
    int edge = relations.of(type).find(source, target);
    if (edge == 0) {
      String name = storage.catalog().layout(type).name();
      throw new IllegalArgumentException(
          String.format(
              "There is no %s edge from %s to %s. Check has%s first, or add one.",
              name, Handles.text(source), Handles.text(target), name));
    }
    return edge;
  }

  @Override
  public EntityList targets(long source, int type, EntityList into) {
    Misuse.requireAlive(storage, source, "list the targets of", type);
    return relations.of(type).list(source, Edges.OUT, into);
  }

  @Override
  public EntityList sources(long target, int type, EntityList into) {
    Misuse.requireAlive(storage, target, "list the sources of", type);
    return relations.of(type).list(target, Edges.IN, into);
  }

  @Override
  public HookRegistry hooks() {
    return hooks;
  }
}
