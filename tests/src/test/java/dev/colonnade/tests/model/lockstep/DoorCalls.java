package dev.colonnade.tests.model.lockstep;

import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.tests.model.access.Door;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.reference.EdgeVerbs;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.Operands;
import dev.colonnade.tests.model.reference.QueryVerbs;
import dev.colonnade.tests.model.reference.Verb;
import java.util.List;

/** Makes the real call of a verb as a tool would, without the generated methods. */
final class DoorCalls {
  private DoorCalls() {}

  /** Is {@link Verb#call} on the world, to which it leaves what the dynamic API has no call for. */
  static List<Entity> call(Lockstep both, Verb verb, Operands with) {
    Door door = both.door;
    DynamicWorld dynamic = door.dynamic();
    Entity entity = with.entity();
    if (verb instanceof EntityVerbs.Add it) {
      dynamic.add(entity, door.value(it.kind().value(with.n(), with.other())));
    } else if (verb instanceof EntityVerbs.Remove it) {
      dynamic.remove(entity, door.type(it.kind()));
    } else if (verb instanceof EntityVerbs.SetEnabled it) {
      dynamic.setEnabled(entity, door.type(it.kind()), it.enabled());
    } else if (verb instanceof EdgeVerbs.AddEdge it) {
      dynamic.addEdge(entity, with.other(), door.value(it.link().value(with.n())));
    } else if (verb instanceof EdgeVerbs.RemoveEdge it && it.link() != Link.CHILD_OF) {
      dynamic.removeEdge(entity, with.other(), door.type(it.link()));
    } else if (verb instanceof QueryVerbs.QueryWide it
        && door.queries().containsKey(it.selection())) {
      it.callOn(both.world, door.queries().get(it.selection()), with);
    } else {
      return verb.call(both.world, both.probes, with);
    }
    return List.of();
  }
}
