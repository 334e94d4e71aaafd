package dev.colonnade.tests.model.script;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Scope;
import java.util.List;

/** The entities of an edit, one for each of its turns. */
interface Subjects {
  List<Entity> take(Lockstep both, Scope scope);

  record Picked(Picks picks, int count) implements Subjects {
    @Override
    public List<Entity> take(Lockstep both, Scope scope) {
      return picks.take(count, both, scope);
    }
  }
}
