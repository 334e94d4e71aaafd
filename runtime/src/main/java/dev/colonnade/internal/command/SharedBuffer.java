package dev.colonnade.internal.command;

import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.template.Template;
import dev.colonnade.spi.BundleSlot;
import dev.colonnade.spi.Slot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A buffer for any thread. Generated code writes a command's values to its thread's own slots, and
 * they are copied into the batch under the lock, so no user code runs while that is held.
 */
public final class SharedBuffer extends Buffer implements Sink {

  private static final String NAME = "A command buffer";

  private final ThreadLocal<ValueQueues> slots;

  private Recorder detached;
  private @Nullable Recorder forHooks;
  private @Nullable Thread hookThread;
  // A loss to log once the lock is free.
  private @Nullable Counts unlogged;

  /** Creates a world's default buffer. */
  public SharedBuffer(WorldData data) {
    this(
        data,
        Budgets.NONE,
        new LossWarnings(NAME),
        ThreadLocal.withInitial(() -> new ValueQueues(data.catalog)));
    data.spare.track(this::trim);
  }

  private SharedBuffer(
      WorldData data, int budget, LossWarnings warnings, ThreadLocal<ValueQueues> slots) {
    super(data, budget, warnings);

    this.slots = slots;

    detached = new Recorder(data, budget, this);
  }

  /** {@return another buffer of the same world, which needs no slots of its own} */
  public SharedBuffer newSibling(int budget) {
    return new SharedBuffer(data, budget, warnings.newSibling(NAME), slots);
  }

  /** {@return a buffer of the same world for one thread at a time} */
  public Buffer newLocal(int budget) {
    return new Buffer(data, budget, warnings.newSibling(NAME));
  }

  @Override
  public Sink sink() {
    return this;
  }

  /** {@return whether the batch is empty} If so, this counts as its replay. */
  public boolean replayIfEmpty() {
    replayed.reset();
    // Unlocked: a command that this misses was being recorded meanwhile, and goes to the next.
    return recording.isUnused();
  }

  /** What other threads record meanwhile goes to the next batch. */
  @Override
  public void replay(Replayer replayer) {
    Recorder batch = replayIfEmpty() ? null : detach();
    if (batch != null) {
      batch.replay(replayer, replayed);
      forgetting(replayed);
    }
  }

  /**
   * Keeps what this thread records apart, so that an apply can settle its hooks' commands without
   * taking those of other threads, or those that were waiting.
   *
   * @param afterOwnReplay whether the counters are to cover this buffer's latest replay as well
   */
  public synchronized void divertHooks(boolean afterOwnReplay) {
    if (forHooks == null) {
      forHooks = new Recorder(data, Budgets.NONE, this);
    }
    if (!afterOwnReplay) {
      replayed.reset();
    }
    hookThread = Thread.currentThread();
  }

  /** Ends {@link #divertHooks}, and replays what was recorded. */
  public void replayHooks(Replayer replayer) {
    stopDiverting();
    Objects.requireNonNull(forHooks).replay(replayer, replayed);
    forgetting(replayed);
  }

  public synchronized void stopDiverting() {
    hookThread = null;
  }

  @Override
  public void firstLoss(Counts counts) {
    unlogged = new Counts(counts.capacity());
    unlogged.add(counts);
  }

  private synchronized void trim() {
    recording.trim();
    detached.trim();
    forHooks = null;
  }

  @Override
  public synchronized void discard() {
    recording.discard();
    if (recorder() != recording) {
      recorder().discard();
    }
  }

  @Override
  public Catalog catalog() {
    return data.catalog;
  }

  @Override
  public Slot slot(int type) {
    return slots.get().slot(type);
  }

  @Override
  public void reject(RuntimeException failure) {
    synchronized (this) {
      slots.get().clear();
      recorder().reject(failure);
    }
    logLoss();
  }

  @Override
  public long spawn(int bundle) {
    long entity;
    synchronized (this) {
      entity = withBundle(bundle).spawn(bundle);
    }
    logLoss();
    return entity;
  }

  @Override
  public BundleSlot bundleSlot(int bundle) {
    return slots.get().ofBundle(bundle).slot();
  }

  @Override
  public long spawnWritten(int bundle) {
    long entity;
    synchronized (this) {
      Recorder recorder = recorder();
      slots.get().ofBundle(bundle).handOver(recorder.bundleSlot(bundle));
      entity = recorder.spawnWritten(bundle);
    }
    logLoss();
    return entity;
  }

  @Override
  public void spawnMany(int count, int bundle, @Nullable EntityList handles) {
    synchronized (this) {
      withBundle(bundle).spawnMany(count, bundle, handles);
    }
    logLoss();
  }

  @Override
  public long instantiate(Template template, @Nullable EntityList handles) {
    long first;
    synchronized (this) {
      first = recorder().instantiate(template, handles);
    }
    logLoss();
    return first;
  }

  @Override
  public boolean destroy(long entity) {
    boolean recorded;
    synchronized (this) {
      recorded = recorder().destroy(entity);
    }
    logLoss();
    return recorded;
  }

  @Override
  public void add(long entity, int type) {
    synchronized (this) {
      withValue(type).add(entity, type);
    }
    logLoss();
  }

  @Override
  public void addBundle(long entity, int bundle) {
    synchronized (this) {
      withBundle(bundle).addBundle(entity, bundle);
    }
    logLoss();
  }

  @Override
  public void remove(long entity, int type) {
    synchronized (this) {
      recorder().remove(entity, type);
    }
    logLoss();
  }

  @Override
  public void setEnabled(long entity, int type, boolean enabled) {
    synchronized (this) {
      recorder().setEnabled(entity, type, enabled);
    }
    logLoss();
  }

  @Override
  public void link(long source, long target, int type) {
    synchronized (this) {
      withValue(type).link(source, target, type);
    }
    logLoss();
  }

  @Override
  public void unlink(long source, long target, int type) {
    synchronized (this) {
      recorder().unlink(source, target, type);
    }
    logLoss();
  }

  @Override
  public void emit(int type) {
    synchronized (this) {
      withValue(type).emit(type);
    }
    logLoss();
  }

  @Override
  public void addAll(EntityQuery query, int type) {
    synchronized (this) {
      withValue(type).addAll(query, type);
    }
    logLoss();
  }

  @Override
  public void removeAll(EntityQuery query, int type) {
    synchronized (this) {
      recorder().removeAll(query, type);
    }
    logLoss();
  }

  @Override
  public void destroyAll(EntityQuery query) {
    synchronized (this) {
      recorder().destroyAll(query);
    }
    logLoss();
  }

  private void logLoss() {
    // Unlocked: the thread that had the loss sees it.
    Counts loss = unlogged == null ? null : takeUnlogged();
    if (loss != null) {
      warnings.warn(loss);
    }
  }

  private synchronized @Nullable Counts takeUnlogged() {
    Counts loss = unlogged;
    unlogged = null;
    return loss;
  }

  private synchronized @Nullable Recorder detach() {
    Recorder batch = recording;
    if (!batch.counts().isUsed()) {
      return null;
    }
    recording = detached;
    detached = batch;
    return batch;
  }

  @Override
  Recorder recorder() {
    return forHooks != null && hookThread == Thread.currentThread() ? forHooks : recording;
  }

  private Recorder withValue(int type) {
    Recorder recorder = recorder();
    if (data.catalog.hasFields(type)) {
      handOver(slots.get(), type, recorder);
    }
    return recorder;
  }

  private Recorder withBundle(int bundle) {
    Recorder recorder = recorder();
    ValueQueues own = slots.get();
    for (int type : data.catalog.bundleValues(bundle)) {
      handOver(own, type, recorder);
    }
    return recorder;
  }

  private static void handOver(ValueQueues own, int type, Recorder recorder) {
    ValueQueue value = own.get(type);
    Slot slot = recorder.slot(type);
    value.layout.copy(value.columns(), value.row(), slot.columns(), slot.row());
    own.releaseSlot(type);
  }
}
