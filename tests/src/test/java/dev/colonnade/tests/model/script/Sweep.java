package dev.colonnade.tests.model.script;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.reference.Operands;
import dev.colonnade.tests.model.reference.Verb;
import java.util.List;

/** A run of like commands for each verb in turn, all on the crowd that was chosen for the first. */
record Sweep(Route route, List<Verb> verbs, Crowd crowd, int n, int increment) implements Step {
  @Override
  public void run(Lockstep both, Scope scope) {
    List<Entity> entities = crowd.take(both, verbs.get(0));
    for (Verb verb : verbs) {
      for (int i = 0; i < entities.size(); i++) {
        Entity entity = entities.get(i);
        both.edits.make(route, verb, new Operands(entity, entity, n + i * increment));
      }
    }
  }
}
