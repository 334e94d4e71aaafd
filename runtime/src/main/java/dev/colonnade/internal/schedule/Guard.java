package dev.colonnade.internal.schedule;

import dev.colonnade.internal.schedule.time.Pace;
import dev.colonnade.internal.schedule.time.Stopwatch;
import dev.colonnade.internal.world.Gate;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs a step only if its interval is due and its conditions hold. */
final class Guard extends Step {
  private final Step guarded;
  private final @Nullable Pace pace;
  private final List<BooleanSupplier> conditions;
  // That of the conditions, if there are any.
  private final int entry;
  // An entry that users do not see, which has a row if the step was skipped.
  private final int skips;
  private final Gate gate;
  private final Stopwatch stopwatch;
  private final Overlap overlap;

  Guard(Step guarded, @Nullable Pace pace, List<BooleanSupplier> conditions, int entry, Host host) {
    this.guarded = guarded;
    this.pace = pace;
    this.conditions = conditions;
    this.entry = entry;
    gate = host.syncPoints().gate;
    stopwatch = host.stopwatch();
    overlap = host.overlap();
    skips = stopwatch.newEntry();
  }

  @Override
  void run() {
    if ((pace == null || pace.begin()) && (conditions.isEmpty() || conditionsHold())) {
      guarded.run();
    } else {
      stopwatch.addRows(skips, 1);
    }
  }

  @Override
  void describe(Description text) {
    if (pace != null) {
      text.noteOnNext(pace.interval.toString());
    }
    int count = conditions.size();
    if (count > 0) {
      text.noteOnNext(
          (count == 1 ? "when its condition holds" : "when its " + count + " conditions hold")
              + " ("
              + text.millis(entry)
              + ")");
    }
    if (stopwatch.lastRows(skips) > 0) {
      text.noteOnNext("skipped");
    }
    guarded.describe(text);
  }

  private boolean conditionsHold() {
    overlap.finish();
    stopwatch.start(entry);
    gate.beginReading();
    try {
      for (int i = 0; i < conditions.size(); i++) {
        if (!conditions.get(i).getAsBoolean()) {
          return false;
        }
      }
      stopwatch.addRows(entry, 1);
      return true;
    } finally {
      gate.endReading();
    }
  }
}
