package dev.colonnade.internal.world;

import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.command.Sink;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.template.Template;
import dev.colonnade.internal.util.NoRoom;
import dev.colonnade.spi.BundleSlot;
import dev.colonnade.spi.Slot;
import org.jspecify.annotations.Nullable;

/**
 * Checks the changes made on the world, and makes them at once. An Error in the middle of one
 * damages the world.
 */
public final class CheckedChanges implements Sink {
  private final WorldData data;
  private final Entities entities;
  private final StructuralChanges changes;
  public final SyncPoints syncPoints;
  private final Gate gate;
  private final ValueQueues arguments;
  private final QueryWideChange queryWide;

  public CheckedChanges(SyncPoints syncPoints) {
    this.syncPoints = syncPoints;
    changes = syncPoints.changes;
    data = changes.data;
    entities = data.entities;
    gate = syncPoints.gate;
    arguments = new ValueQueues(data.catalog);
    queryWide = new QueryWideChange(syncPoints, arguments);
  }

  @Override
  public Catalog catalog() {
    return data.catalog;
  }

  @Override
  public Slot slot(int type) {
    gate.requireChangesAllowed();
    return arguments.slot(type);
  }

  @Override
  public void reject(RuntimeException failure) {
    if (!gate.refusesChanges()) {
      arguments.clear();
    }
    throw failure;
  }

  @Override
  public long spawn(int bundle) {
    syncPoints.beforeChange();
    try {
      Table table = data.tables.ofBundle(bundle, arguments);
      arguments.handOver(table.valueTypes, table.nextSlot());
      releaseBundle(bundle);
      return changes.spawner.spawn(bundle, table);
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
  }

  @Override
  public BundleSlot bundleSlot(int bundle) {
    syncPoints.beforeChange();
    try {
      return data.tables.ofBundle(bundle, arguments).nextSlot();
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
  }

  @Override
  public long spawnWritten(int bundle) {
    try {
      return changes.spawner.spawn(bundle, data.tables.ofBundle(bundle, arguments));
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
  }

  @Override
  public void spawnMany(int count, int bundle, @Nullable EntityList handles) {
    Handles.requireSpawnCount(count);
    data.requireSound();
    try {
      if (count > 0) {
        syncPoints.beforeChange();
        changes.spawner.spawnMany(count, bundle, arguments, handles);
      }
    } catch (NoRoom refusal) {
      throw refusal;
    } catch (Error error) {
      data.damage = error;
      throw error;
    } finally {
      releaseBundle(bundle);
    }
  }

  @Override
  public long instantiate(Template template, @Nullable EntityList handles) {
    template.requireTypesIn(data.catalog);
    syncPoints.beforeChange();
    try {
      return changes.instantiator.instantiate(template, handles);
    } catch (NoRoom refusal) {
      throw refusal;
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
  }

  @Override
  public boolean destroy(long entity) {
    if (!entities.isAlive(entity)) {
      data.requireSound();
      return false;
    }
    syncPoints.beforeChange();
    try {
      changes.single.destroy(entity);
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
    return true;
  }

  @Override
  public void add(long entity, int type) {
    Misuse.requireAlive(data, entity, "add", type);
    syncPoints.beforeChange();
    try {
      changes.single.add(entity, type, arguments);
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
    arguments.releaseSlot(type);
  }

  @Override
  public void addBundle(long entity, int bundle) {
    if (!entities.isAlive(entity)) {
      data.requireSound();
      throw Misuse.dead(entity, "add " + data.catalog.bundleName(bundle));
    }
    syncPoints.beforeChange();
    try {
      changes.single.addBundle(entity, bundle, arguments);
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
    releaseBundle(bundle);
  }

  @Override
  public void remove(long entity, int type) {
    Misuse.requireAlive(data, entity, "remove", type);
    if (entities.has(entity, type)) {
      syncPoints.beforeChange();
      try {
        changes.single.remove(entity, type);
      } catch (Error error) {
        data.damage = error;
        throw error;
      }
    } else {
      data.requireSound();
    }
  }

  @Override
  public void setEnabled(long entity, int type, boolean enabled) {
    data.requireSound();
    gate.requireChangesAllowed();
    try {
      if (!changes.single.setEnabled(entity, type, enabled)) {
        throw Misuse.missing(data, entity, type);
      }
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
  }

  @Override
  public void link(long source, long target, int type) {
    Misuse.requireAlive(data, source, "add", type);
    Misuse.requireAlive(data, target, "add", type);
    data.requireSound();
    if (type == Catalog.CHILD_OF && data.tree.closesCycle(source, target)) {
      throw new IllegalArgumentException(
          String.format(
              "Attaching %s to %s would close a parent cycle, making it its own ancestor. Choose a"
                  + " parent outside its subtree, or detach that parent first.",
              Handles.text(source), Handles.text(target)));
    }
    syncPoints.beforeChange();
    try {
      changes.single.link(source, target, type, arguments);
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
    arguments.releaseSlot(type);
  }

  @Override
  public void unlink(long source, long target, int type) {
    Misuse.requireAlive(data, source, "remove", type);
    Misuse.requireAlive(data, target, "remove", type);
    data.requireSound();
    if (data.relations.of(type).find(source, target) != 0) {
      syncPoints.beforeChange();
      try {
        changes.single.unlink(source, target, type);
      } catch (Error error) {
        data.damage = error;
        throw error;
      }
    }
  }

  @Override
  public void emit(int type) {
    data.requireSound();
    gate.requireChangesAllowed();
    try {
      changes.reporter.reportEvents(type, arguments, 1);
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
    arguments.releaseSlot(type);
  }

  @Override
  public void addAll(EntityQuery query, int type) {
    data.requireSound();
    data.tables.requireHashable(type, arguments);
    queryWide.add(query, type);
  }

  @Override
  public void removeAll(EntityQuery query, int type) {
    queryWide.remove(query, type);
  }

  @Override
  public void destroyAll(EntityQuery query) {
    queryWide.destroy(query);
  }

  private void releaseBundle(int bundle) {
    for (int type : data.catalog.bundleValues(bundle)) {
      arguments.releaseSlot(type);
    }
  }
}
