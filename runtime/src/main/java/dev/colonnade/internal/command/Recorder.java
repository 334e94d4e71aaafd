package dev.colonnade.internal.command;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Allocator;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Lease;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.template.Template;
import dev.colonnade.internal.util.NoRoom;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import dev.colonnade.spi.BundleSlot;
import dev.colonnade.spi.Slot;
import org.jspecify.annotations.Nullable;

/**
 * Records into one batch, on one thread at a time, with plain stores. The world keeps no list of
 * recorders: each notices by the allocator's timeline that its commands have become void.
 *
 * <p>A command is staged, its values are committed in one step, and only stores follow. So an Error
 * leaves all of it in the batch or none.
 */
public final class Recorder implements Sink, Trimmable {
  private static final int CLOSED = -1;
  private static final int VOID = -2;

  public final RecorderOwner owner;
  public final Lease lease;
  private final WorldData data;
  private final Catalog catalog;
  private final Allocator allocator;
  private final boolean budgeted;
  private final CommandList batch;
  private final ValueQueues payloads;
  private final Counts counts;
  private int limit;
  private int timeline;
  private int closedIn;

  public Recorder(WorldData data, int budget, RecorderOwner owner) {
    this.owner = owner;
    this.data = data;
    catalog = data.catalog;
    allocator = data.allocator;
    budgeted = budget != Budgets.NONE;
    limit = Budgets.capacityOf(budget);
    batch = new CommandList(data);
    payloads = batch.payloads;
    lease = batch.lease;
    counts = new Counts(limit);
    timeline = allocator.timeline();
  }

  /** {@return the counts of the batch, after forgetting it if it has become void} */
  public Counts counts() {
    if (timeline != CLOSED && timeline != allocator.timeline()) {
      discard();
    }
    return counts;
  }

  public boolean isUnused() {
    return !counts.isUsed();
  }

  /**
   * Sets the room for this batch and later ones, dropping the commands past it, of which none may
   * be a spawn.
   */
  public void limitTo(int room) {
    limit = room;
    if (counts.count > room) {
      batch.truncate(room);
      counts.overflow += counts.count - room;
      counts.count = room;
    }
  }

  /** Makes recording throw until the batch is {@linkplain #reopen reopened}. */
  public void close() {
    counts();
    closedIn = timeline;
    timeline = CLOSED;
  }

  /** Allows recording, and the replay, of a closed batch. */
  public void reopen() {
    if (timeline == CLOSED) {
      timeline = closedIn;
    }
  }

  /** Replays the batch, adds its counts to a sum, and empties it. */
  public void replay(Replayer replayer, Counts sum) {
    if (!counts().isUsed()) {
      return;
    }
    replayer.commandCount += counts.count;
    counts.skipped = replayer.replay(batch);
    lease.close();
    sum.add(counts);
    payloads.clear();
    reset();
  }

  public void discard() {
    // If this is interrupted, the next use finishes it.
    timeline = VOID;
    payloads.clear();
    forgetCommands();
  }

  @Override
  public void trim() {
    batch.trim();
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public Slot slot(int type) {
    return payloads.slot(type);
  }

  @Override
  public void reject(RuntimeException failure) {
    payloads.releaseSlots();
    if (!budgeted || timeline == CLOSED) {
      throw failure;
    }
    countRejection(failure);
  }

  @Override
  public long spawn(int bundle) {
    if (!catalog.shares(bundle)) {
      payloads.handOver(catalog.bundleValues(bundle), bundleSlot(bundle));
      return spawnWritten(bundle);
    }
    if (!admitSpawns(1)) {
      return 0;
    }
    recordCopies(1, bundle, null);
    return batch.arguments[batch.size - 1];
  }

  @Override
  public BundleSlot bundleSlot(int bundle) {
    return payloads.ofBundle(bundle).slot();
  }

  @Override
  public long spawnWritten(int bundle) {
    if (!admitSpawns(1)) {
      return 0;
    }
    long entity = lease.take();
    batch.stage(0, Op.SPAWN, bundle, entity);
    payloads.ofBundle(bundle).commit();
    batch.size++;
    counts.count++;
    counts.spawns++;
    return entity;
  }

  @Override
  public void spawnMany(int count, int bundle, @Nullable EntityList handles) {
    if (count < 0 || !budgeted) {
      Handles.requireSpawnCount(count);
    }
    if (count > 0 && admitCopies(count, handles)) {
      recordCopies(count, bundle, handles);
    } else {
      payloads.releaseSlots();
    }
  }

  private boolean admitCopies(int count, @Nullable EntityList handles) {
    requireCurrent();
    try {
      if (count <= limit - counts.count) {
        lease.slotsAfter(count);
        batch.reserve(count + 1);
        Handles.reserveIn(handles, count);
      }
      return admitSpawns(count);
    } catch (OutOfMemoryError failure) {
      payloads.releaseSlots();
      batch.trim();
      throw new NoRoom("Recording " + count + " spawns", failure);
    }
  }

  private void recordCopies(int count, int bundle, @Nullable EntityList handles) {
    batch.stage(0, Op.SPAWN_MANY, bundle, count);
    stageHandles(count, handles);
    payloads.commit(catalog.bundleValues(bundle));
    batch.size += count + 1;
    counts.count += count;
    counts.spawns += count;
  }

  @Override
  public long instantiate(Template template, @Nullable EntityList handles) {
    template.requireTypesIn(catalog);
    int count = template.size();
    if (count == 0 || !(count == 1 ? admitSpawns(1) : admitCopies(count, handles))) {
      return 0;
    }
    batch.stage(0, Op.INSTANTIATE, 0, batch.list(template));
    stageHandles(count, handles);
    batch.size += count + 1;
    counts.count += count;
    counts.spawns += count;
    return batch.arguments[batch.size - count];
  }

  private void stageHandles(int count, @Nullable EntityList handles) {
    for (int i = 1; i <= count; i++) {
      long entity = lease.take();
      batch.stage(i, Op.OPERAND, 0, entity);
      if (handles != null) {
        handles.add(new Entity(entity));
      }
    }
  }

  @Override
  public boolean destroy(long entity) {
    return record(Op.DESTROY, 0, entity);
  }

  @Override
  public void add(long entity, int type) {
    if (stage(Op.ADD, type, entity)) {
      commit(1, type);
    }
  }

  @Override
  public void addBundle(long entity, int bundle) {
    if (stage(Op.ADD_BUNDLE, bundle, entity)) {
      payloads.commit(catalog.bundleValues(bundle));
      batch.size++;
      counts.count++;
    }
  }

  @Override
  public void remove(long entity, int type) {
    record(Op.REMOVE, type, entity);
  }

  @Override
  public void setEnabled(long entity, int type, boolean enabled) {
    record(enabled ? Op.ENABLE : Op.DISABLE, type, entity);
  }

  @Override
  public void link(long source, long target, int type) {
    if (stage(Op.LINK, type, source, target)) {
      commit(2, type);
    }
  }

  @Override
  public void unlink(long source, long target, int type) {
    if (stage(Op.UNLINK, type, source, target)) {
      commit(2);
    }
  }

  @Override
  public void emit(int type) {
    if (admitOne()) {
      batch.stage(0, Op.EMIT, type, 0);
      commit(1, type);
    }
  }

  @Override
  public void addAll(EntityQuery query, int type) {
    if (stage(Op.ADD_ALL, type, query)) {
      commit(1, type);
    }
  }

  @Override
  public void removeAll(EntityQuery query, int type) {
    if (stage(Op.REMOVE_ALL, type, query)) {
      commit(1);
    }
  }

  @Override
  public void destroyAll(EntityQuery query) {
    if (stage(Op.DESTROY_ALL, 0, query)) {
      commit(1);
    }
  }

  private boolean record(Op op, int id, long entity) {
    boolean staged = stage(op, id, entity);
    if (staged) {
      commit(1);
    }
    return staged;
  }

  private boolean stage(Op op, int id, long entity) {
    requireCurrent();
    if (entity == 0 || counts.count == limit) {
      drop(entity);
      return false;
    }
    batch.stage(0, op, id, entity);
    return true;
  }

  private boolean stage(Op op, int id, long source, long target) {
    boolean staged = stage(op, id, target == 0 ? 0 : source);
    if (staged) {
      batch.stage(1, Op.OPERAND, 0, target);
    }
    return staged;
  }

  private boolean stage(Op op, int id, EntityQuery query) {
    Matcher matcher = Matcher.of(query, data);
    boolean admitted = admitOne();
    if (admitted) {
      batch.stage(0, op, id, batch.queries.size());
      batch.queries.add(matcher);
    }
    return admitted;
  }

  private boolean admitOne() {
    requireCurrent();
    if (counts.count == limit) {
      countOverflow(1);
      return false;
    }
    return true;
  }

  private void commit(int entries) {
    batch.size += entries;
    counts.count++;
  }

  private void commit(int entries, int typeOfValue) {
    payloads.commit(typeOfValue);
    batch.size += entries;
    counts.count++;
  }

  private boolean admitSpawns(int count) {
    requireCurrent();
    if (budgeted || lease.available() < count) {
      owner.beforeSpawn();
      if (count > limit - counts.count) {
        countOverflow(count);
        return false;
      }
      lease.ensure(count);
    }
    return true;
  }

  private void drop(long entity) {
    if (entity != 0) {
      countOverflow(1);
    } else if (budgeted) {
      // Common after a dropped spawn, and so not worth an exception.
      countRejection(null);
    } else {
      throw new IllegalArgumentException(
          "A command cannot name Entity.NONE. Check the handle before recording it.");
    }
  }

  private void countOverflow(int commands) {
    boolean first = !counts.hasDropped();
    counts.overflow += commands;
    if (first) {
      owner.firstLoss(counts);
    }
  }

  private void countRejection(@Nullable RuntimeException cause) {
    requireCurrent();
    boolean first = !counts.hasDropped();
    counts.rejected++;
    if (first) {
      counts.firstRejection = cause;
      owner.firstLoss(counts);
    }
  }

  private void requireCurrent() {
    if (timeline != allocator.timeline()) {
      catchUp();
    }
  }

  private void catchUp() {
    if (timeline == CLOSED) {
      throw new IllegalStateException(
          "A system's commands can be used only during its call. To record at other times, use"
              + " world.commands().");
    }
    // Another thread can void the batch in the middle of a command, whose values must survive.
    payloads.rewind();
    forgetCommands();
  }

  private void forgetCommands() {
    owner.forgetting(counts);
    lease.discard();
    reset();
    timeline = allocator.timeline();
  }

  private void reset() {
    batch.clearHeaders();
    counts.reset();
  }
}
