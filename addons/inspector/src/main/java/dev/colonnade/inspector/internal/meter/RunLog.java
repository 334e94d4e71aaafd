package dev.colonnade.inspector.internal.meter;

import dev.colonnade.CommandStats;
import dev.colonnade.Schedule;
import dev.colonnade.inspector.internal.http.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The times of a schedule's latest runs, in a ring. */
@SuppressWarnings("ArrayRecordComponent") // These records are only written as JSON.
public final class RunLog {
  private static final int RUNS = 600;

  record Run(String tick, long[] nanos) {}

  /** The runs that a page has not seen, and each part's rows in the last. */
  public record Runs(long next, List<Run> runs, long[] rows) {}

  /** The schedule in its own words. */
  public record Description(String description) {}

  private final Schedule schedule;
  private final Schedule.Timing[] parts;
  private final long[] ticks = new long[RUNS];
  private final long[][] nanos;
  private long count;
  private long lastTotal;

  RunLog(Schedule schedule) {
    this.schedule = schedule;
    parts = schedule.timings().toArray(Schedule.Timing[]::new);
    nanos = new long[RUNS][parts.length];
  }

  /**
   * {@return whether the schedule has run since the last call} Its times tell, since not every run
   * is a tick. Only a run with next to nothing to do can repeat them all.
   */
  boolean sample(long tick) {
    long[] last = nanos[slot(count - 1)];
    int same = 0;
    while (same < parts.length && parts[same].nanos() == last[same]) {
      same++;
    }
    if (same == parts.length) {
      return false;
    }
    int slot = slot(count++);
    ticks[slot] = tick;
    lastTotal = 0;
    for (int i = 0; i < parts.length; i++) {
      nanos[slot][i] = parts[i].nanos();
      lastTotal += nanos[slot][i];
    }
    return true;
  }

  long lastNanos() {
    return lastTotal;
  }

  long lastCommands() {
    long commands = 0;
    for (Schedule.Timing part : parts) {
      commands += part.kind() == Schedule.Timing.Kind.APPLY ? part.rows() : 0;
    }
    return commands;
  }

  CommandStats lastStats() {
    return schedule.commandStats();
  }

  public Runs since(Request request) {
    List<Run> runs = new ArrayList<>();
    for (long run = Math.max(request.number("after", 0), count - RUNS); run < count; run++) {
      runs.add(new Run(Long.toString(ticks[slot(run)]), nanos[slot(run)].clone()));
    }
    long[] rows = new long[parts.length];
    Arrays.setAll(rows, i -> parts[i].rows());
    return new Runs(count, runs, rows);
  }

  public Description description() {
    return new Description(schedule.describe());
  }

  private static int slot(long run) {
    return Math.floorMod(run, RUNS);
  }
}
