package dev.colonnade.tests.model.script;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.reference.EdgeVerbs;
import dev.colonnade.tests.model.reference.ModelState;
import dev.colonnade.tests.model.reference.Operands;
import dev.colonnade.tests.model.reference.Verb;
import java.util.List;

/**
 * Structural changes: every verb on each of several entities. One verb gives a run of like
 * commands, and more give interleaved ones.
 */
record Edit(
    Route route, List<Verb> verbs, int repeats, Picks entities, Picks others, int n, int increment)
    implements Step {

  @Override
  public void run(Lockstep both, Scope scope) {
    List<Entity> subjects = entities.take(repeats, both, scope);
    List<Entity> objects = others.take(repeats, both, scope);
    int room = both.room();
    for (int i = 0; i < repeats; i++) {
      for (Verb verb : verbs) {
        Entity other = target(both.state(), verb, subjects.get(i), objects.get(i));
        Operands with = new Operands(subjects.get(i), other, n + i * increment);
        if (verb.spawns() <= 0 || room > 0) {
          room -= verb.spawns();
          both.edits.make(route, verb, with);
        }
      }
    }
  }

  /** Two random entities are seldom linked, so some edits aim at an edge that exists. */
  private Entity target(ModelState state, Verb verb, Entity source, Entity picked) {
    if (n % 3 == 1 && verb instanceof EdgeVerbs.OnEdge edge && state.isAlive(source)) {
      return state.targets(source, edge.link()).keySet().stream().findFirst().orElse(picked);
    }
    return picked;
  }
}
