package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Row;
import dev.colonnade.tests.model.access.Selection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One call that destroys entities, with their cascades, and the order in which it is reported. */
final class Destruction {
  private final ModelWorld model;
  private final ModelState state;
  private final Announcer announcer;
  private final List<Entity> roots;
  private final Set<Entity> doomed;

  /** The entities that have had their exits ahead of their turn. */
  private final Set<Entity> departed = new HashSet<>();

  Destruction(ModelWorld model, List<Entity> roots) {
    this.model = model;
    this.roots = roots;
    state = model.state();
    announcer = model.announcer();
    doomed = state.withCascade(roots);
  }

  void run() {
    for (Entity root : roots) {
      if (state.isAlive(root)) {
        destroy(root);
      }
    }
  }

  private void destroy(Entity root) {
    Set<Entity> falling = state.withCascade(List.of(root));
    Map<Entity, Cause> touched = new LinkedHashMap<>();
    falling.forEach(it -> touched.put(it, it.equals(root) ? Cause.DESTROY : Cause.CASCADE));
    for (Entity entity : falling) {
      for (Link link : Link.values()) {
        for (Entity source : state.sources(entity, link)) {
          touched.putIfAbsent(source, doomed.contains(source) ? Cause.DOOM : Cause.BEREAVEMENT);
        }
      }
    }

    touched.forEach(model::reportWrites);
    Map<Entity, Map<Selection, Row>> before = rows(touched.keySet());
    List<Announcer.Due> removals = announcer.withhold(() -> falling.forEach(model::erase));
    touched.keySet().stream().filter(doomed::contains).forEach(departed::add);
    Map<Entity, Map<Selection, Row>> after = rows(touched.keySet());

    touched.forEach((it, cause) -> announcer.exits(before.get(it), after.get(it), cause));
    announcer.release(removals);
    touched.forEach((it, cause) -> announcer.entries(before.get(it), after.get(it), cause));
  }

  private Map<Entity, Map<Selection, Row>> rows(Set<Entity> entities) {
    Map<Entity, Map<Selection, Row>> rows = new HashMap<>();
    entities.forEach(
        it -> rows.put(it, departed.contains(it) ? Map.of() : announcer.rows(state, it)));
    return rows;
  }
}
