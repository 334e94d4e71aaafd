package dev.colonnade.internal.change;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Lease;
import dev.colonnade.internal.storage.SharedValue;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import org.jspecify.annotations.Nullable;

/** Puts new entities straight into their tables. */
public final class Spawner {
  private final Entities storage;
  private final Reporter log;
  private final Lease lease;

  Spawner(Entities storage, Reporter log, Lease lease) {
    this.storage = storage;
    this.log = log;
    this.lease = lease;
  }

  /** {@return the lease from which spawns on the world take their handles} */
  public Lease lease() {
    return lease;
  }

  /** Spawns on the world, where no array may be replaced. */
  public long spawn(int bundle, ValueQueues values) {
    Table table = storage.tables().ofBundle(bundle, values);
    long entity = lease.take();
    int row = storage.spawn(entity, table);
    for (int type : table.valueTypes()) {
      ValueQueue value = values.get(type);
      table.column(type, row).set(table.localRow(row), value.columns(), value.head());
    }
    if (log.isListening()) {
      log.spawned(entity, bundle);
    }
    return entity;
  }

  /** Spawns copies on the world, where no array may be replaced. */
  public void spawnMany(int count, int bundle, ValueQueues values, @Nullable EntityList handles) {
    Table table = storage.tables().ofBundle(bundle, values);
    lease.ensure(count);
    int first = table.size();
    for (int i = 0; i < count; i++) {
      long entity = lease.take();
      storage.spawn(entity, table);
      if (handles != null) {
        handles.add(new Entity(entity));
      }
    }
    int firstInTwin = Math.min(Math.max(first, table.capacity()), table.size());
    fill(table, first, firstInTwin, values);
    fill(table, firstInTwin, table.size(), values);
    logSpawns(table, first, bundle);
  }

  /** Replays spawns that each have their own values. With a shared component, the count is 1. */
  public void replay(int bundle, ValueQueues values, long[] handles, int from, int count) {
    Table table = storage.tables().ofBundle(bundle, values);
    int first = append(table, handles, from, count);
    for (int type : table.valueTypes()) {
      ValueQueue queue = values.get(type);
      table.column(type).copy(queue, queue.head(), first, count);
    }
    logSpawns(table, first, bundle);
  }

  /** Replays spawns that all have the same values. */
  public void replayCopies(int bundle, ValueQueues values, long[] handles, int from, int count) {
    Table table = storage.tables().ofBundle(bundle, values);
    int first = append(table, handles, from, count);
    fill(table, first, table.size(), values);
    logSpawns(table, first, bundle);
  }

  /** {@return whether every spawn of a bundle goes to the same table} */
  public boolean hasOneTable(int bundle) {
    return !storage.tables().archetypeOfBundle(bundle).hasSharedTypes();
  }

  /** Makes room for more of a bundle. For sync points only. */
  public void reserve(int count, int bundle, int slotsInUse) {
    Archetype archetype = storage.tables().archetypeOfBundle(bundle);
    if (!archetype.hasSharedTypes()) {
      storage.tables().of(archetype, new SharedValue[0]);
    }
    for (Table table : archetype.tables()) {
      table.reserve(table.size() + count);
    }
    storage.index().reserve(slotsInUse + count);
  }

  private int append(Table table, long[] handles, int from, int count) {
    int first = table.extend(count);
    System.arraycopy(handles, from, table.entities(), first, count);
    storage.index().addRows(table.entities(), first, first + count, table.id());
    return first;
  }

  private static void fill(Table table, int from, int to, ValueQueues values) {
    if (from < to) {
      for (int type : table.valueTypes()) {
        ValueQueue value = values.get(type);
        table
            .column(type, from)
            .fill(table.localRow(from), to - from, value.columns(), value.head());
      }
    }
  }

  private void logSpawns(Table table, int first, int bundle) {
    if (log.isListening()) {
      for (int row = first; row < table.size(); row++) {
        log.spawned(table.entities()[row], bundle);
      }
    }
  }
}
