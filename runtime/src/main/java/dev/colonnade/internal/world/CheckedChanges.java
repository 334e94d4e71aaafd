package dev.colonnade.internal.world;

import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.command.Sink;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.spi.BundleSlot;
import dev.colonnade.spi.Slot;
import org.jspecify.annotations.Nullable;

/** Checks the changes made on the world, and makes them at once. */
public final class CheckedChanges implements Sink {
  private final WorldData data;
  private final Entities entities;
  private final StructuralChanges changes;
  private final SyncPoints syncPoints;
  private final ValueQueues arguments;

  public CheckedChanges(SyncPoints syncPoints) {
    this.syncPoints = syncPoints;
    changes = syncPoints.changes;
    data = changes.data;
    entities = data.entities;
    arguments = new ValueQueues(data.catalog);
  }

  @Override
  public Catalog catalog() {
    return data.catalog;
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
    Table table = data.tables.ofBundle(bundle, arguments);
    arguments.handOver(table.valueTypes, table.nextSlot());
    releaseBundle(bundle);
    return changes.spawner.spawn(bundle, table);
  }

  @Override
  public BundleSlot bundleSlot(int bundle) {
    syncPoints.beforeChange();
    return data.tables.ofBundle(bundle, arguments).nextSlot();
  }

  @Override
  public long spawnWritten(int bundle) {
    return changes.spawner.spawn(bundle, data.tables.ofBundle(bundle, arguments));
  }

  @Override
  public void spawnMany(int count, int bundle, @Nullable EntityList handles) {
    Handles.requireSpawnCount(count);
    if (count > 0) {
      syncPoints.beforeChange();
      changes.spawner.spawnMany(count, bundle, arguments, handles);
    }
    releaseBundle(bundle);
  }

  @Override
  public boolean destroy(long entity) {
    if (!entities.isAlive(entity)) {
      return false;
    }
    syncPoints.beforeChange();
    changes.single.destroy(entity);
    return true;
  }

  @Override
  public void add(long entity, int type) {
    Misuse.requireAlive(data, entity, "add", type);
    syncPoints.beforeChange();
    changes.single.add(entity, type, arguments);
    arguments.releaseSlot(type);
  }

  @Override
  public void addBundle(long entity, int bundle) {
    if (!entities.isAlive(entity)) {
      throw Misuse.dead(entity, "add " + data.catalog.bundleName(bundle));
    }
    syncPoints.beforeChange();
    changes.single.addBundle(entity, bundle, arguments);
    releaseBundle(bundle);
  }

  @Override
  public void remove(long entity, int type) {
    Misuse.requireAlive(data, entity, "remove", type);
    if (entities.has(entity, type)) {
      syncPoints.beforeChange();
      changes.single.remove(entity, type);
    }
  }

  @Override
  public void setEnabled(long entity, int type, boolean enabled) {
    syncPoints.requireNotParallel();
    if (!entities.setEnabled(entity, type, enabled)) {
      throw Misuse.missing(data, entity, type);
    }
  }

  @Override
  public void link(long source, long target, int type) {
    Misuse.requireAlive(data, source, "add", type);
    Misuse.requireAlive(data, target, "add", type);
    if (type == Catalog.CHILD_OF && data.tree.closesCycle(source, target)) {
      throw new IllegalArgumentException(
          String.format(
              "Attaching %s to %s would close a parent cycle, making it its own ancestor. Choose a"
                  + " parent outside its subtree, or detach that parent first.",
              Handles.text(source), Handles.text(target)));
    }
    syncPoints.beforeChange();
    changes.single.link(source, target, type, arguments);
    arguments.releaseSlot(type);
  }

  @Override
  public void unlink(long source, long target, int type) {
    Misuse.requireAlive(data, source, "remove", type);
    Misuse.requireAlive(data, target, "remove", type);
    if (data.relations.of(type).find(source, target) != 0) {
      syncPoints.beforeChange();
      changes.single.unlink(source, target, type);
    }
  }

  @Override
  public void addAll(EntityQuery query, int type) {
    data.tables.requireHashable(type, arguments);
    changes.queries.add(begin(query), type, arguments);
    arguments.releaseSlot(type);
    syncPoints.finish();
  }

  @Override
  public void removeAll(EntityQuery query, int type) {
    changes.queries.remove(begin(query), type);
    syncPoints.finish();
  }

  @Override
  public void destroyAll(EntityQuery query) {
    changes.queries.destroy(begin(query));
    syncPoints.finish();
  }

  private Matcher begin(EntityQuery query) {
    Matcher matcher = Matcher.of(query, data);
    syncPoints.begin("A query-wide change on the world");
    return matcher;
  }

  private void releaseBundle(int bundle) {
    for (int type : data.catalog.bundleValues(bundle)) {
      arguments.releaseSlot(type);
    }
  }
}
