package dev.colonnade.internal.world;

import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.command.Refusals;
import dev.colonnade.internal.command.Sink;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.Slot;
import org.jspecify.annotations.Nullable;

/** Checks the changes made on the world, and makes them at once. */
public final class CheckedChanges implements Sink {
  private final StructuralChanges engine;
  private final Entities storage;
  private final SyncPoints syncPoints;
  private final ValueQueues arguments;

  CheckedChanges(StructuralChanges engine, SyncPoints syncPoints) {
    this.engine = engine;
    this.syncPoints = syncPoints;
    storage = engine.storage;
    arguments = new ValueQueues(engine.catalog);
  }

  @Override
  public Catalog catalog() {
    return engine.catalog;
  }

  @Override
  public Slot slot(int type) {
    syncPoints.requireNotParallel();
    return arguments.slot(type);
  }

  @Override
  public void reject(RuntimeException failure) {
    if (!syncPoints.isParallel()) {
      arguments.clear();
    }
    throw failure;
  }

  @Override
  public long spawn(int bundle) {
    syncPoints.beforeChange();
    long entity = engine.spawner.spawn(bundle, arguments);
    releaseBundle(bundle);
    return entity;
  }

  @Override
  public void spawnMany(int count, int bundle, @Nullable EntityList handles) {
    Refusals.requireSpawnCount(count);
    if (count > 0) {
      syncPoints.beforeChange();
      engine.spawner.spawnMany(count, bundle, arguments, handles);
    }
    releaseBundle(bundle);
  }

  @Override
  public boolean destroy(long entity) {
    if (!storage.isAlive(entity)) {
      return false;
    }
    syncPoints.beforeChange();
    engine.destroyer.destroy(entity);
    return true;
  }

  @Override
  public void add(long entity, int type) {
    Misuse.requireAlive(storage, entity, "add", type);
    syncPoints.beforeChange();
    engine.components.add(entity, type, arguments);
    arguments.releaseSlot(type);
  }

  @Override
  public void addBundle(long entity, int bundle) {
    if (!storage.isAlive(entity)) {
      throw Misuse.dead(entity, "add " + engine.catalog.bundleName(bundle));
    }
    syncPoints.beforeChange();
    engine.components.addBundle(entity, bundle, arguments);
    releaseBundle(bundle);
  }

  @Override
  public void remove(long entity, int type) {
    Misuse.requireAlive(storage, entity, "remove", type);
    if (!storage.has(entity, type)) {
      return;
    }
    syncPoints.beforeChange();
    if (engine.catalog.is(type, Layout.RELATION)) {
      engine.edges.unlinkAny(entity, type);
    } else {
      engine.components.remove(entity, type);
    }
  }

  @Override
  public void setEnabled(long entity, int type, boolean enabled) {
    syncPoints.requireNotParallel();
    if (!storage.setEnabled(entity, type, enabled)) {
      throw Misuse.missing(storage, entity, type);
    }
  }

  @Override
  public void link(long source, long target, int type) {
    Misuse.requireAlive(storage, source, "add", type);
    Misuse.requireAlive(storage, target, "add", type);
    if (type == Catalog.CHILD_OF && engine.tree.closesCycle(source, target)) {
      throw new IllegalArgumentException(
          "Attaching "
              + Handles.text(source)
              + " to "
              + Handles.text(target)
              + " would close a parent cycle, making it its own ancestor. Choose a parent outside"
              + " its subtree, or detach that parent first.");
    }
    syncPoints.beforeChange();
    engine.edges.link(source, target, type, arguments);
    arguments.releaseSlot(type);
  }

  @Override
  public void unlink(long source, long target, int type) {
    Misuse.requireAlive(storage, source, "remove", type);
    Misuse.requireAlive(storage, target, "remove", type);
    if (engine.relations.of(type).find(source, target) != 0) {
      syncPoints.beforeChange();
      engine.edges.unlink(source, target, type);
    }
  }

  @Override
  public void addAll(EntityQuery query, int type) {
    storage.tables().requireHashable(type, arguments);
    engine.queries.add(begin(query), type, arguments);
    arguments.releaseSlot(type);
    syncPoints.finish();
  }

  @Override
  public void removeAll(EntityQuery query, int type) {
    engine.queries.remove(begin(query), type);
    syncPoints.finish();
  }

  @Override
  public void destroyAll(EntityQuery query) {
    engine.queries.destroy(begin(query));
    syncPoints.finish();
  }

  private Matcher begin(EntityQuery query) {
    Matcher matcher = Matcher.of(query, storage);
    syncPoints.begin("A query-wide change on the world");
    return matcher;
  }

  private void releaseBundle(int bundle) {
    for (int type : engine.catalog.bundleValues(bundle)) {
      arguments.releaseSlot(type);
    }
  }
}
