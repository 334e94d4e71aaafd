package dev.colonnade.internal.command;

import dev.colonnade.CommandStats;
import dev.colonnade.internal.storage.WorldData;

/**
 * A user's buffer for one thread at a time, and the live view of its counters. Its loss counters
 * are those of the batch being recorded or, until that has a command, of the one before.
 */
public sealed class Buffer implements RecorderOwner, CommandStats permits SharedBuffer {
  public final WorldData data;
  public final LossWarnings warnings;
  final Counts replayed = new Counts(0);
  private final Counts previous;
  Recorder recording;
  private int peak;

  Buffer(WorldData data, int budget, LossWarnings warnings) {
    this.data = data;
    this.warnings = warnings;
    previous = new Counts(Budgets.capacityOf(budget));
    recording = new Recorder(data, budget, this);
  }

  /** {@return what generated code records into} */
  public Sink sink() {
    return recording;
  }

  /** Replays and empties the batch. */
  public void replay(Replayer replayer) {
    replayed.reset();
    recording.replay(replayer, replayed);
    forgetting(replayed);
  }

  /** {@return where the calling thread records} The caller holds this object's lock. */
  Recorder recorder() {
    return recording;
  }

  @Override
  public void discard() {
    recording.discard();
  }

  @Override
  public final CommandStats stats() {
    return this;
  }

  @Override
  public void firstLoss(Counts counts) {
    warnings.warn(counts);
  }

  @Override
  public final synchronized void forgetting(Counts counts) {
    if (counts.isUsed()) {
      peak = Math.max(peak, counts.peakDepth());
      previous.reset();
      previous.add(counts);
    }
  }

  @Override
  public final synchronized int count() {
    return recorder().counts().count();
  }

  @Override
  public final int capacity() {
    return previous.capacity();
  }

  @Override
  public final synchronized int pendingEntities() {
    return recorder().counts().pendingEntities();
  }

  @Override
  public final synchronized int peakDepth() {
    return Math.max(recorder().counts().peakDepth(), peak);
  }

  @Override
  public final synchronized long overflowCount() {
    return losses().overflowCount();
  }

  @Override
  public final synchronized long rejectedCount() {
    return losses().rejectedCount();
  }

  @Override
  public final synchronized long skippedCount() {
    return losses().skippedCount();
  }

  @Override
  public final String toString() {
    return Counts.textOf(this);
  }

  private Counts losses() {
    return recorder().counts().isUsed() ? recorder().counts() : previous;
  }
}
