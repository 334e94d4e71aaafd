package dev.colonnade.internal.command;

import dev.colonnade.CommandStats;
import dev.colonnade.internal.storage.WorldData;

/**
 * A user's buffer, and the live view of its counters. Its loss counters are those of the batch
 * being recorded or, until that has a command, of the one before.
 */
public abstract class Buffer implements Recorder.Owner, CommandStats {
  public final WorldData data;
  final Counts replayed = new Counts(0);
  private final Counts previous;
  private int peak;

  Buffer(WorldData data, int budget) {
    this.data = data;
    previous = new Counts(Recorder.capacityOf(budget));
  }

  /** {@return what generated code records into} */
  public abstract Sink sink();

  /** Replays and empties the batch. What other threads record meanwhile goes to the next. */
  public abstract void replay(Replayer replayer);

  /** {@return the counts of the batch being recorded} The caller holds this object's lock. */
  abstract Counts current();

  @Override
  public final CommandStats stats() {
    return this;
  }

  @Override
  public final void firstLoss(Counts counts) {
    counts.logLoss("A command buffer");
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
    return current().count();
  }

  @Override
  public final int capacity() {
    return previous.capacity();
  }

  @Override
  public final synchronized int pendingEntities() {
    return current().pendingEntities();
  }

  @Override
  public final synchronized int peakDepth() {
    return Math.max(current().peakDepth(), peak);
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
    return current().isUsed() ? current() : previous;
  }
}
