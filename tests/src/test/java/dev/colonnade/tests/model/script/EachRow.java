package dev.colonnade.tests.model.script;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.lockstep.Body;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.Operands;
import dev.colonnade.tests.model.reference.Verb;

/** The body of a walk that makes one change at every {@code period}th row, to the very end. */
record EachRow(Route route, Verb verb, int period) implements Body {
  private static final int ROWS_PER_LOOK_UP = 700;

  @Override
  public boolean runAt(int row, Lockstep both, Scope scope) {
    if (row % period != 0 || (verb.spawns() > 0 && both.room() <= 0)) {
      return false;
    }
    Entity entity = scope.subject();
    // Saying so at every row would have the walk's check go over all the others each time.
    boolean reachesOthers =
        route == Route.WORLD
            && verb instanceof EntityVerbs.Destroy
            && both.state().isTarget(entity);
    both.edits.make(route, verb, new Operands(entity, entity, row));
    if (row % ROWS_PER_LOOK_UP == 0) {
      both.indexes.checkAt(entity, row);
    }
    return reachesOthers;
  }

  @Override
  public boolean looksAhead() {
    return false;
  }

  @Override
  public boolean leavesAfter(int row) {
    return false;
  }
}
