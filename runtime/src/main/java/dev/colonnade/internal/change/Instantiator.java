package dev.colonnade.internal.change;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Lease;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.UnhashableValue;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.template.Group;
import dev.colonnade.internal.template.Installer;
import dev.colonnade.internal.template.LoneRow;
import dev.colonnade.internal.template.Template;
import dev.colonnade.internal.template.Values;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.util.NoRoom;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings in the entities of a prefab or a save, and reports them. */
public final class Instantiator {
  // A smaller instance, like a single spawn, takes its room as it goes.
  private static final int LARGE = 256;

  private final WorldData data;
  private final Audience audience;
  private final Reporter reporter;
  private final Lease lease;
  private final Installer installer;
  private final LongList heard = new LongList();

  Instantiator(WorldData data, Audience audience, Reporter reporter, Lease lease) {
    this.data = data;
    this.audience = audience;
    this.reporter = reporter;
    this.lease = lease;
    installer = new Installer(data);
    data.spare.track(this::trim);
  }

  /** Makes an instance between sync points, and returns its first handle, or 0 if it is empty. */
  public long instantiate(Template template, @Nullable EntityList handles) {
    if (template.loneRow != null) {
      return spawn(template.loneRow, handles);
    }
    int count = template.size();
    if (count < LARGE && count <= lease.available()) {
      place(template, lease.block(), lease.next(), false);
    } else {
      placeWithMoreHandles(template, handles);
    }
    return take(count, handles);
  }

  /** Makes an instance whose handles lie in an array. */
  public void place(Template template, long[] handles, int from, boolean atSyncPoint) {
    if (template.size() < LARGE) {
      installer.prepare(template, handles, from, template.keptIn(data.catalog));
      if (audience.isPresent()) {
        noteInstance(template);
      }
    } else {
      prepareLarge(template, handles, from, atSyncPoint);
    }
    installer.install(template, atSyncPoint);
    if (audience.isPresent()) {
      report();
    }
  }

  /** Makes recorded instances of one entity, whose handles lie at every second index of a range. */
  public void replay(LoneRow lone, long[] handles, int from, int to) {
    Table table = lone.tableIn(data.tables);
    int first = table.size();
    table.reserve(first + (to - from + 1) / 2);
    for (int at = from; at < to; at += 2) {
      data.index.add(handles[at], table.id(), table.append(handles[at]));
    }
    lone.fill(table, first);
    reporter.reportSpawns(table, first, table.archetype.components);
  }

  /** Makes the only instance of a template, at a sync point. */
  public void merge(Template template, EntityList handles) {
    lease.ensure(template.size());
    installer.prepare(template, lease.block(), lease.next(), Values.Kept.NONE);
    installer.installUsingUp(template);
    take(template.size(), handles);
    noteInstance(template);
    report();
    trim();
  }

  /** Brings in a save whose entities keep their handles, which are given for each group. */
  public void load(Template template, List<long[]> handles) {
    installer.load(template, handles);
    for (int i = 0; i < template.groups.length; i++) {
      note(template.groups[i], handles.get(i), 0);
    }
    report();
    trim();
  }

  /** Gives back the working memory. */
  void trim() {
    installer.trim();
    heard.clear();
    heard.trim();
  }

  private long spawn(LoneRow lone, @Nullable EntityList handles) {
    Table table = lone.tableIn(data.tables);
    lone.writeTo(table.nextSlot());
    long entity = lease.take();
    data.entities.spawn(entity, table);
    reporter.reportSpawns(table, table.size() - 1, table.archetype.components);
    if (handles != null) {
      handles.add(new Entity(entity));
    }
    return entity;
  }

  private void placeWithMoreHandles(Template template, @Nullable EntityList handles) {
    int available = lease.available();
    int slots = data.allocator.limit();
    try {
      reserveHandles(template.size(), handles);
      place(template, lease.block(), lease.next(), false);
    } catch (UnhashableValue | NoRoom refusal) {
      // Even handles that are only set aside would change the checksum.
      lease.undoEnsure(available, slots);
      throw refusal;
    }
  }

  private long take(int count, @Nullable EntityList handles) {
    long[] block = lease.block();
    int from = lease.next();
    lease.skip(count);
    for (int i = 0; handles != null && i < count; i++) {
      handles.add(new Entity(block[from + i]));
    }
    return count == 0 ? 0 : block[from];
  }

  private void reserveHandles(int count, @Nullable EntityList handles) {
    try {
      Handles.reserveIn(handles, count);
      lease.ensure(count);
    } catch (OutOfMemoryError failure) {
      throw noRoom(count, failure);
    }
  }

  private void prepareLarge(Template template, long[] handles, int from, boolean atSyncPoint) {
    int count = template.size();
    int slots = 0;
    for (int i = 0; i < count; i++) {
      slots = Math.max(slots, Handles.index(handles[from + i]) + 1);
    }
    try {
      installer.reserveHandles(count);
    } catch (OutOfMemoryError failure) {
      throw noRoom(count, failure);
    }
    // This may make tables, which cannot be undone.
    installer.prepare(template, handles, from, template.keptIn(data.catalog));
    int indexCapacity = data.index.capacity();
    try {
      data.index.reserve(slots);
      if (audience.isPresent()) {
        heard.reserve(count);
        noteInstance(template);
        // Sorting may need memory, which it does not when the report sorts again.
        Arrays.sort(heard.array(), 0, heard.size());
        audience.reservation.makeForInstance(template, slots);
      }
      installer.reserve(template, slots, atSyncPoint);
    } catch (OutOfMemoryError failure) {
      NoRoom.giveBack(
          this::trim,
          audience.reservation::giveBack,
          () -> installer.unreserve(template),
          () -> data.index.unreserve(indexCapacity));
      throw noRoom(count, failure);
    }
  }

  private void noteInstance(Template template) {
    for (Group group : template.groups) {
      note(group, installer.instance(), group.start);
    }
  }

  private void note(Group group, long[] handles, int from) {
    Archetype archetype = data.tables.archetypeOf(group.types);
    if (audience.hearsArrival(archetype)) {
      heard.addAll(handles, from, group.end - group.start);
    }
  }

  private void report() {
    reporter.reportArrivals(heard);
    heard.clear();
  }

  private static NoRoom noRoom(int count, OutOfMemoryError failure) {
    return new NoRoom("Room for " + count + " entities of a prefab", failure);
  }
}
