package dev.colonnade.internal.change;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Lease;
import dev.colonnade.internal.storage.SharedValue;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.BundleQueue;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.NoRoom;
import org.jspecify.annotations.Nullable;

/** Puts new entities straight into their tables. */
public final class Spawner {
  /** Where spawns on the world take their handles. */
  public final Lease lease;

  private final WorldData data;
  private final Audience audience;
  private final Reporter reporter;
  private final IntList unfilled = new IntList();

  Spawner(WorldData data, Audience audience, Reporter reporter) {
    this.data = data;
    this.audience = audience;
    this.reporter = reporter;
    lease = data.spare.track(new Lease(data.allocator));
  }

  /** Spawns on the world the row that has been written to a table's next slot. */
  public long spawn(int bundle, Table table) {
    long entity = lease.take();
    data.entities.spawn(entity, table);
    report(bundle, table, table.size() - 1);
    return entity;
  }

  /** Spawns copies on the world, where no array may be replaced. */
  public void spawnMany(int count, int bundle, ValueQueues values, @Nullable EntityList handles) {
    Table table = data.tables.ofBundle(bundle, values);
    int slots = lease.slotsAfter(count);
    int indexCapacity = data.index.capacity();
    try {
      table.reserveSpawns(count);
      reserveBeside(count, table, slots);
      Handles.reserveIn(handles, count);
      lease.ensure(count);
    } catch (OutOfMemoryError failure) {
      NoRoom refusal = noRoom(count, bundle, indexCapacity, failure);
      NoRoom.giveBack(table::unreserveSpawns);
      throw refusal;
    }
    int first = table.size();
    for (int i = 0; i < count; i++) {
      long entity = lease.take();
      data.entities.spawn(entity, table);
      if (handles != null) {
        handles.add(new Entity(entity));
      }
    }
    int firstInTwin = Math.min(Math.max(first, table.capacity()), table.size());
    fill(table, first, firstInTwin, values);
    fill(table, firstInTwin, table.size(), values);
    report(bundle, table, first);
  }

  /** Replays the copies of one bundle. */
  public void replayMany(int bundle, ValueQueues values, long[] handles, int from, int count) {
    Table table = data.tables.ofBundle(bundle, values);
    long highest = 0;
    for (int i = from; i < from + count; i++) {
      highest = Math.max(highest, handles[i]);
    }
    int indexCapacity = data.index.capacity();
    try {
      reserveBeside(count, table, Handles.index(highest) + 1);
      table.reserveAllOrNothing(table.size() + count);
    } catch (OutOfMemoryError failure) {
      throw noRoom(count, bundle, indexCapacity, failure);
    }
    int first = table.extend(count);
    System.arraycopy(handles, from, table.entities(), first, count);
    data.index.addRows(table.entities(), first, first + count, table.id());
    fill(table, first, table.size(), values);
    report(bundle, table, first);
  }

  /** Replays a spawn from its bundle's queue, but for the values, which {@link #endRun} copies. */
  public void replay(int bundle, ValueQueues values, long entity) {
    Table table = data.tables.ofBundle(bundle, values);
    BundleQueue queue = values.ofBundle(bundle);
    if (queue.claim()) {
      table.reserve(table.size() + queue.waiting());
      unfilled.add(bundle);
    }
    data.index.add(entity, table.id(), table.append(entity));
  }

  /**
   * Completes the spawns that have been replayed since the last call, and returns whether they need
   * {@link #reportReplayed}.
   */
  public boolean endRun(ValueQueues values) {
    boolean heard = false;
    while (unfilled.size() > 0) {
      int bundle = unfilled.pop();
      Table table = data.tables.ofBundle(bundle, values);
      table.fillLastRows(values.ofBundle(bundle));
      heard |= audience.hearsArrival(table.archetype);
    }
    return heard;
  }

  public void reportReplayed(int bundle, long entity) {
    reporter.reportSpawn(entity, data.catalog.bundleTypes(bundle));
  }

  /** Makes room for more of a bundle. For sync points only. */
  public void reserve(int count, int bundle) {
    Archetype archetype = data.tables.archetypeOfBundle(bundle);
    Table only =
        archetype.sharedTypes.length == 0 ? data.tables.of(archetype, new SharedValue[0]) : null;
    int indexCapacity = data.index.capacity();
    try {
      data.index.reserve(data.allocator.limit() + count);
      for (Table table : archetype.tables()) {
        table.reserveAllOrNothing(table.size() + count);
      }
    } catch (OutOfMemoryError failure) {
      throw noRoom(count, bundle, indexCapacity, failure);
    }
    if (only != null) {
      only.isPermanent = true;
    }
  }

  void wipe() {
    lease.close();
    unfilled.clear();
  }

  /** Makes the room that new entities need outside their table. */
  private void reserveBeside(int count, Table table, int slots) {
    data.index.reserve(slots);
    audience.reservation.makeForSpawns(table.archetype, count, slots);
  }

  private NoRoom noRoom(int count, int bundle, int indexCapacity, OutOfMemoryError failure) {
    NoRoom.giveBack(audience.reservation::giveBack, () -> data.index.unreserve(indexCapacity));
    return new NoRoom("Room for " + count + " of " + data.catalog.bundleName(bundle), failure);
  }

  private static void fill(Table table, int from, int to, ValueQueues values) {
    if (from < to) {
      for (int type : table.valueTypes) {
        ValueQueue value = values.get(type);
        Column column = table.column(type, from);
        column.fill(table.localRow(from), to - from, value.columns(), value.head());
      }
    }
  }

  private void report(int bundle, Table table, int first) {
    reporter.reportSpawns(table, first, data.catalog.bundleTypes(bundle));
  }
}
