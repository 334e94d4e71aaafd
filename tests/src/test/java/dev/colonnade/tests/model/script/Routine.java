package dev.colonnade.tests.model.script;

import dev.colonnade.tests.model.lockstep.Body;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Scope;
import java.util.List;

/**
 * The body of a walk: steps that run at every {@code period}th row, for a number of turns.
 *
 * @param lastRow the row after which the walk is abandoned, or -1
 */
record Routine(List<Step> steps, int period, int turns, int lastRow, boolean looksAhead)
    implements Body {
  @Override
  public boolean runAt(int row, Lockstep both, Scope scope) {
    boolean runs = row % period == 0 && row / period < turns;
    if (runs) {
      steps.forEach(step -> step.run(both, scope));
    }
    return runs;
  }

  @Override
  public boolean leavesAfter(int row) {
    return row == lastRow;
  }
}
