package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.List;

/** A command buffer as a list, with its counters. */
public final class ModelBuffer {
  public static final int NO_BUDGET = Integer.MAX_VALUE;

  private record Command(Verb verb, Operands with, List<Entity> returned) {}

  private final int budget;
  private final List<Command> commands = new ArrayList<>();
  private int count;
  private int spawns;
  private int overflowed;
  private int rejected;
  private int peakDepth;
  private Counts lastBatch;

  public ModelBuffer(int budget) {
    this.budget = budget;
    lastBatch = Counts.none(budget);
  }

  /** Whether the call must throw instead of being recorded or counted. */
  public boolean throwsOn(Verb verb, Operands with) {
    return budget == NO_BUDGET && verb.isImpossible(with);
  }

  /** Takes a call that did not throw, and returns whether it is kept. */
  public boolean offer(Verb verb, Operands with, List<Entity> returned) {
    if (verb.isImpossible(with)) {
      rejected++;
      return false;
    }
    if (verb.cost() > budget - count) {
      overflowed += verb.cost();
      return false;
    }
    count += verb.cost();
    spawns += verb.spawns();
    return commands.add(new Command(verb, with, returned));
  }

  /** Carries out and forgets the commands, and returns their figures. */
  public Counts replay(ModelWorld model) {
    int skipped = 0;
    for (Command command : commands) {
      if (command.verb.isRefused(model.state(), command.with)) {
        skipped++;
      } else {
        command.verb.apply(model, command.with, command.returned);
      }
    }
    return endBatch(skipped);
  }

  public void discard() {
    endBatch(0);
  }

  /** Makes a batch the one whose losses show until the next command. */
  public void report(Counts batch) {
    peakDepth = Math.max(peakDepth, batch.offered());
    if (!batch.isUnused()) {
      lastBatch = batch;
    }
  }

  public Counts counts() {
    Counts batch = batch(0);
    Counts losses = batch.isUnused() ? lastBatch : batch;
    return new Counts(
        count,
        budget,
        spawns,
        Math.max(peakDepth, batch.offered()),
        losses.overflowCount(),
        losses.rejectedCount(),
        losses.skippedCount());
  }

  private Counts batch(int skipped) {
    int depth = Counts.depth(count, overflowed, rejected);
    return new Counts(count, budget, spawns, depth, overflowed, rejected, skipped);
  }

  private Counts endBatch(int skipped) {
    Counts batch = batch(skipped);
    report(batch);
    commands.clear();
    count = 0;
    spawns = 0;
    overflowed = 0;
    rejected = 0;
    return batch;
  }
}
