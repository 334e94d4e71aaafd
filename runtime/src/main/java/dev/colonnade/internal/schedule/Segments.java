package dev.colonnade.internal.schedule;

import dev.colonnade.CommandStats;
import dev.colonnade.internal.command.Counts;
import dev.colonnade.internal.command.Recorder;
import dev.colonnade.internal.command.Replayer;
import dev.colonnade.internal.command.StatsText;
import java.util.ArrayList;
import java.util.List;

/**
 * The segments recorded since the last fence, in the order of their replay, and the counters of the
 * run.
 *
 * <p>The budget goes to the first commands that fit. A segment cannot know its share while earlier
 * ones are recording, so it records up to what was left when its stage began, and is cut when it is
 * <em>charged</em>: before its first spawn, or after its stage.
 */
final class Segments implements CommandStats {
  private final int budget;
  private final List<Segment> open = new ArrayList<>();
  private final Counts phase;
  private final Counts run;
  private int charged;
  private int room;
  private int peak;

  Segments(int budget) {
    this.budget = budget;
    room = Recorder.capacityOf(budget);
    phase = new Counts(room);
    run = new Counts(room);
  }

  int budget() {
    return budget;
  }

  void beginRun() {
    run.reset();
    peak = 0;
  }

  void add(Segment segment) {
    segment.recorder.reopen();
    segment.recorder.counts();
    segment.recorder.limitTo(room);
    open.add(segment);
  }

  void chargeBefore(Segment segment) {
    while (open.get(charged) != segment) {
      chargeNext();
    }
    segment.recorder.limitTo(room);
  }

  /** Charges a finished stage, and takes back the handles that it did not use. */
  void endStage(int firstSegment) {
    while (charged < open.size()) {
      chargeNext();
    }
    // In reverse, so that blocks that nothing was taken from leave the free stack as it was.
    for (int i = open.size() - 1; i >= firstSegment; i--) {
      open.get(i).recorder.lease().shrink();
    }
  }

  int openCount() {
    return open.size();
  }

  void replay(Replayer replayer) {
    for (int i = 0; i < open.size(); i++) {
      Recorder recorder = open.get(i).recorder;
      recorder.reopen();
      recorder.replay(replayer, phase);
      recorder.close();
    }
    endPhase();
  }

  /** Discards what has not been applied, and logs if any command was dropped. */
  void endRun() {
    for (int i = 0; i < open.size(); i++) {
      open.get(i).recorder.discard();
      open.get(i).recorder.close();
    }
    endPhase();
    if (run.hasDropped()) {
      run.logLoss("A schedule");
    }
  }

  void countUnapplied(Counts counts) {
    phase.add(counts);
  }

  @Override
  public int count() {
    return run.count();
  }

  @Override
  public int capacity() {
    return run.capacity();
  }

  @Override
  public int pendingEntities() {
    return run.pendingEntities();
  }

  @Override
  public int peakDepth() {
    return peak;
  }

  @Override
  public long overflowCount() {
    return run.overflowCount();
  }

  @Override
  public long rejectedCount() {
    return run.rejectedCount();
  }

  @Override
  public long skippedCount() {
    return run.skippedCount();
  }

  @Override
  public String toString() {
    return StatsText.of(this);
  }

  private void chargeNext() {
    Recorder recorder = open.get(charged++).recorder;
    if (budget != Recorder.NO_BUDGET) {
      recorder.limitTo(room);
      room -= recorder.counts().count();
    }
  }

  private void endPhase() {
    if (!open.isEmpty()) {
      peak = Math.max(peak, phase.peakDepth());
      run.add(phase);
      phase.reset();
      open.clear();
      charged = 0;
      room = run.capacity();
    }
  }
}
