package dev.colonnade.tests.model.script;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Scope;
import java.util.ArrayList;
import java.util.List;

/** Entities of a pool: from a position, at a stride, wrapping round so that some may repeat. */
record Picks(Pool pool, int from, int stride) {
  enum Pool {
    LIVING,
    /** The entity that the walk or hook is at, then the living ones. */
    SUBJECT,
    /** The latest handles issued, which may be reserved or dead. */
    RECENT,
    /** The living entities that have an edge to another. */
    SOURCES,
    MOVERS_IN_ROW_ORDER,
    GUARDS_IN_ROW_ORDER,
    NONE
  }

  List<Entity> take(int count, Lockstep both, Scope scope) {
    List<Entity> entities =
        switch (pool) {
          case LIVING, SUBJECT -> both.state().living();
          case SOURCES -> both.state().withEdges();
          case RECENT -> both.state().handles().recent();
          case MOVERS_IN_ROW_ORDER -> both.probes.entities(Selection.MOVERS);
          case GUARDS_IN_ROW_ORDER -> both.probes.entities(Selection.GUARDS);
          case NONE -> List.of(Entity.NONE);
        };
    List<Entity> source = entities.isEmpty() ? both.state().handles().recent() : entities;
    List<Entity> picked = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      picked.add(
          source.isEmpty()
              ? Entity.NONE
              : source.get(Math.floorMod(from + i * stride, source.size())));
    }
    if (pool == Pool.SUBJECT && !scope.subject().equals(Entity.NONE)) {
      picked.set(0, scope.subject());
    }
    return picked;
  }

  Entity first(Lockstep both, Scope scope) {
    return take(1, both, scope).get(0);
  }
}
