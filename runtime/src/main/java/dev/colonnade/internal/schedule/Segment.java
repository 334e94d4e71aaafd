package dev.colonnade.internal.schedule;

import dev.colonnade.CommandStats;
import dev.colonnade.Commands;
import dev.colonnade.internal.command.Counts;
import dev.colonnade.internal.command.Recorder;

/** The commands of one partition. */
final class Segment implements Recorder.Owner {
  final Recorder recorder;
  final Commands commands;
  private final Segments segments;
  private final Workers workers;
  private int task;
  private boolean hasTurn;

  Segment(Host host, Segments segments, Workers workers) {
    this.segments = segments;
    this.workers = workers;
    recorder = new Recorder(host.data(), segments.budget, this);
    commands = host.newCommands().apply(recorder);
  }

  /** Opens the segment for the partition that is a stage's task number {@code task}. */
  void open(int task) {
    this.task = task;
    hasTurn = false;
    segments.add(this);
  }

  /**
   * Waits until all earlier partitions have finished. From then on this one is alone in using the
   * allocator and the budget, and finds them as a single thread would have left them.
   */
  @Override
  public void beforeSpawn() {
    if (!hasTurn) {
      workers.awaitFirst(task);
      segments.chargeBefore(this);
      hasTurn = true;
    }
  }

  // The schedule logs for all its segments, once it knows which commands were dropped.
  @Override
  public void firstLoss(Counts counts) {}

  @Override
  public void forgetting(Counts counts) {
    segments.phase.add(counts);
  }

  @Override
  public void discard() {
    throw new IllegalStateException(
        "A system's commands are applied by its schedule, and cannot be discarded. Use a buffer"
            + " from world.createCommands() for commands that may be withdrawn.");
  }

  @Override
  public CommandStats stats() {
    return recorder.counts();
  }
}
