package dev.colonnade.internal.command;

import dev.colonnade.CommandStats;
import dev.colonnade.Commands;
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
import dev.colonnade.spi.BundleSlot;
import dev.colonnade.spi.Slot;
import org.jspecify.annotations.Nullable;

/**
 * Records into one batch, on one thread at a time, with plain stores. The world keeps no list of
 * recorders: each notices by the allocator's timeline that its commands have become void.
 */
public final class Recorder implements Sink {
  /** The budget of a buffer that has none. */
  public static final int NO_BUDGET = -1;

  private static final int CLOSED = -1;

  /** What a recorder belongs to. */
  public interface Owner {
    /** Is called before a spawn that needs more handles or must know what is left of a budget. */
    default void beforeSpawn() {}

    /** Is called for the first command of a batch that is dropped. */
    void firstLoss(Counts counts);

    /** Is called before the counts of a batch that is void or discarded are reset. */
    void forgetting(Counts counts);

    /** Implements {@link Commands#discard()}. */
    void discard();

    /** Implements {@link Commands#stats()}. */
    CommandStats stats();
  }

  public final Owner owner;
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

  public Recorder(WorldData data, int budget, Owner owner) {
    this.owner = owner;
    this.data = data;
    catalog = data.catalog;
    allocator = data.allocator;
    budgeted = budget != NO_BUDGET;
    limit = capacityOf(budget);
    batch = new CommandList(data);
    payloads = batch.payloads;
    lease = batch.lease;
    counts = new Counts(limit);
    timeline = allocator.timeline();
  }

  public static int requireBudget(int budget) {
    if (budget < 0) {
      throw new IllegalArgumentException(
          "The budget is " + budget + ". Pass the most commands to hold, which is 0 or more.");
    }
    return budget;
  }

  public static int capacityOf(int budget) {
    return budget == NO_BUDGET ? Integer.MAX_VALUE : budget;
  }

  /** {@return the counts of the batch, after forgetting it if it has become void} */
  public Counts counts() {
    if (timeline != CLOSED && timeline != allocator.timeline()) {
      discard();
    }
    return counts;
  }

  boolean isUnused() {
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
    try {
      counts.skipped = replayer.replay(batch);
    } finally {
      lease.close();
      sum.add(counts);
      payloads.clear();
      reset();
    }
  }

  public void discard() {
    payloads.clear();
    forgetCommands();
  }

  void trim() {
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
    batch.append(Op.SPAWN, bundle, entity);
    payloads.ofBundle(bundle).commit();
    return entity;
  }

  @Override
  public void spawnMany(int count, int bundle, @Nullable EntityList handles) {
    if (count < 0 || !budgeted) {
      Handles.requireSpawnCount(count);
    }
    if (count > 0 && admitSpawns(count)) {
      recordCopies(count, bundle, handles);
    }
  }

  private void recordCopies(int count, int bundle, @Nullable EntityList handles) {
    batch.reserve(count + 1);
    batch.append(Op.SPAWN_MANY, bundle, count);
    commitBundle(bundle);
    for (int i = 0; i < count; i++) {
      long entity = lease.take();
      batch.append(Op.OPERAND, 0, entity);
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
    if (record(Op.ADD, type, entity)) {
      payloads.commit(type);
    }
  }

  @Override
  public void addBundle(long entity, int bundle) {
    if (record(Op.ADD_BUNDLE, bundle, entity)) {
      commitBundle(bundle);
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
    if (record(Op.LINK, type, target == 0 ? 0 : source)) {
      batch.append(Op.OPERAND, 0, target);
      payloads.commit(type);
    }
  }

  @Override
  public void unlink(long source, long target, int type) {
    if (record(Op.UNLINK, type, target == 0 ? 0 : source)) {
      batch.append(Op.OPERAND, 0, target);
    }
  }

  @Override
  public void addAll(EntityQuery query, int type) {
    if (record(Op.ADD_ALL, type, query)) {
      payloads.commit(type);
    }
  }

  @Override
  public void removeAll(EntityQuery query, int type) {
    record(Op.REMOVE_ALL, type, query);
  }

  @Override
  public void destroyAll(EntityQuery query) {
    record(Op.DESTROY_ALL, 0, query);
  }

  private boolean record(Op op, int id, long entity) {
    requireCurrent();
    if (entity == 0 || counts.count == limit) {
      drop(entity);
      return false;
    }
    batch.append(op, id, entity);
    counts.count++;
    return true;
  }

  private boolean record(Op op, int id, EntityQuery query) {
    Matcher matcher = Matcher.of(query, data);
    requireCurrent();
    if (counts.count == limit) {
      countOverflow(1);
      return false;
    }
    batch.append(op, id, batch.queries.size());
    batch.queries.add(matcher);
    counts.count++;
    return true;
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
    counts.count += count;
    counts.spawns += count;
    return true;
  }

  private void commitBundle(int bundle) {
    payloads.commit(catalog.bundleValues(bundle));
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
