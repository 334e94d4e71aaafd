package dev.colonnade.internal.command;

import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.spi.BundleSlot;
import dev.colonnade.spi.Slot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A buffer for any thread. Generated code writes a command's values to its thread's own slots, and
 * they are copied into the batch under the lock, so no user code runs while that is held.
 */
public final class SharedBuffer extends Buffer implements Sink {

  private final ThreadLocal<ValueQueues> slots;

  private Recorder detached;
  private @Nullable Recorder forHooks;
  private @Nullable Thread hookThread;

  /** Creates a world's default buffer. */
  public SharedBuffer(WorldData data) {
    this(data, Recorder.NO_BUDGET, ThreadLocal.withInitial(() -> new ValueQueues(data.catalog)));
    data.spare.track(this::trim);
  }

  private SharedBuffer(WorldData data, int budget, ThreadLocal<ValueQueues> slots) {
    super(data, budget);

    this.slots = slots;

    detached = new Recorder(data, budget, this);
  }

  /** {@return another buffer of the same world, which needs no slots of its own} */
  public SharedBuffer newSibling(int budget) {
    return new SharedBuffer(data, budget, slots);
  }

  @Override
  public Sink sink() {
    return this;
  }

  /** What other threads record meanwhile goes to the next batch. */
  @Override
  public void replay(Replayer replayer) {
    replayed.reset();
    // Unlocked: a command that this misses was being recorded meanwhile, and goes to the next.
    Recorder batch = recording.isUnused() ? null : detach();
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
      forHooks = new Recorder(data, Recorder.NO_BUDGET, this);
    }
    if (!afterOwnReplay) {
      replayed.reset();
    }
    hookThread = Thread.currentThread();
  }

  /** Ends {@link #divertHooks}, and replays what was recorded. */
  public void replayHooks(Replayer replayer) {
    synchronized (this) {
      hookThread = null;
    }
    Objects.requireNonNull(forHooks).replay(replayer, replayed);
    forgetting(replayed);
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
  public synchronized void reject(RuntimeException failure) {
    slots.get().clear();
    recorder().reject(failure);
  }

  @Override
  public synchronized long spawn(int bundle) {
    return withBundle(bundle).spawn(bundle);
  }

  @Override
  public BundleSlot bundleSlot(int bundle) {
    return slots.get().ofBundle(bundle).slot();
  }

  @Override
  public synchronized long spawnWritten(int bundle) {
    Recorder recorder = recorder();
    slots.get().ofBundle(bundle).handOver(recorder.bundleSlot(bundle));
    return recorder.spawnWritten(bundle);
  }

  @Override
  public synchronized void spawnMany(int count, int bundle, @Nullable EntityList handles) {
    withBundle(bundle).spawnMany(count, bundle, handles);
  }

  @Override
  public synchronized boolean destroy(long entity) {
    return recorder().destroy(entity);
  }

  @Override
  public synchronized void add(long entity, int type) {
    withValue(type).add(entity, type);
  }

  @Override
  public synchronized void addBundle(long entity, int bundle) {
    withBundle(bundle).addBundle(entity, bundle);
  }

  @Override
  public synchronized void remove(long entity, int type) {
    recorder().remove(entity, type);
  }

  @Override
  public synchronized void setEnabled(long entity, int type, boolean enabled) {
    recorder().setEnabled(entity, type, enabled);
  }

  @Override
  public synchronized void link(long source, long target, int type) {
    withValue(type).link(source, target, type);
  }

  @Override
  public synchronized void unlink(long source, long target, int type) {
    recorder().unlink(source, target, type);
  }

  @Override
  public synchronized void addAll(EntityQuery query, int type) {
    withValue(type).addAll(query, type);
  }

  @Override
  public synchronized void removeAll(EntityQuery query, int type) {
    recorder().removeAll(query, type);
  }

  @Override
  public synchronized void destroyAll(EntityQuery query) {
    recorder().destroyAll(query);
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
