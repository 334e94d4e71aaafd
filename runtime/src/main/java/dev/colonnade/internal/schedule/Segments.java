package dev.colonnade.internal.schedule;

import dev.colonnade.internal.command.Budgets;
import dev.colonnade.internal.command.Counts;
import dev.colonnade.internal.command.LossWarnings;
import dev.colonnade.internal.command.Recorder;
import dev.colonnade.internal.command.Replayer;
import java.util.ArrayList;
import java.util.List;

/**
 * The segments, one for each partition, that have been recorded since the last fence, in the order
 * of their replay, and the counters of the run.
 *
 * <p>The budget goes to the first commands that fit. A segment cannot know its share while earlier
 * ones are recording, so it records up to what was left when its stage began, and is cut when it is
 * <em>charged</em>: before its first spawn, or after its stage.
 */
final class Segments {
  final int budget;
  final Counts phase;
  final Counts run;
  private final LossWarnings warnings;
  private final List<Recorder> open = new ArrayList<>();
  private int charged;
  private int room;

  Segments(int budget, LossWarnings warnings) {
    this.warnings = warnings;
    this.budget = budget;
    room = Budgets.capacityOf(budget);
    phase = new Counts(room);
    run = new Counts(room);
  }

  void add(Recorder segment) {
    segment.reopen();
    segment.counts();
    segment.limitTo(room);
    open.add(segment);
  }

  void chargeBefore(Recorder segment) {
    while (open.get(charged) != segment) {
      chargeNext();
    }
    segment.limitTo(room);
  }

  /** Charges a finished stage, and takes back the handles that it did not use. */
  void endStage(int firstSegment) {
    while (charged < open.size()) {
      chargeNext();
    }
    // In reverse, so that blocks that nothing was taken from leave the free stack as it was.
    for (int i = open.size() - 1; i >= firstSegment; i--) {
      open.get(i).lease.shrink();
    }
  }

  int openCount() {
    return open.size();
  }

  boolean hasCommands() {
    for (int i = 0; i < open.size(); i++) {
      if (!open.get(i).isUnused()) {
        return true;
      }
    }
    return false;
  }

  void replay(Replayer replayer) {
    for (int i = 0; i < open.size(); i++) {
      Recorder recorder = open.get(i);
      recorder.reopen();
      recorder.replay(replayer, phase);
      recorder.close();
    }
    endPhase();
  }

  /** Discards what has not been applied, and logs if any command was dropped. */
  void endRun() {
    for (int i = 0; i < open.size(); i++) {
      open.get(i).discard();
      open.get(i).close();
    }
    endPhase();
    if (run.hasDropped()) {
      warnings.warn(run);
    }
  }

  private void chargeNext() {
    Recorder recorder = open.get(charged++);
    if (budget != Budgets.NONE) {
      recorder.limitTo(room);
      room -= recorder.counts().count();
    }
  }

  private void endPhase() {
    if (!open.isEmpty()) {
      run.addApplied(phase);
      phase.reset();
      open.clear();
      charged = 0;
      room = run.capacity();
    }
  }
}
