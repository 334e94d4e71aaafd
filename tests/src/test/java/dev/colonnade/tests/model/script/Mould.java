package dev.colonnade.tests.model.script;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Prefab;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.reference.ModelState;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How to make a prefab of the entities that are there when a step runs. */
record Mould(Source source, Picks picks, int count, List<Treatment> treatments) {
  enum Source {
    /** The first pick and its cascade. */
    ROOT,
    /** The topmost ancestor of the first pick, and its cascade. */
    FAMILY,
    /** The picks as they are, which may be dead or repeated. */
    LIST,
    /** The living picks and their targets, so that there are edges within. */
    CIRCLE,
    /** The same entities, through a builder. */
    BUILDER
  }

  /** What is done to a prefab between its making and its use. */
  interface Treatment {
    Prefab apply(Prefab prefab, Lockstep both, Scope scope);
  }

  record With(Kind kind, int n, Picks mention) implements Treatment {
    @Override
    public Prefab apply(Prefab prefab, Lockstep both, Scope scope) {
      return prefab.size() == 0 ? prefab : prefab.with(kind, n, mention.first(both, scope));
    }
  }

  record Without(Kind kind) implements Treatment {
    @Override
    public Prefab apply(Prefab prefab, Lockstep both, Scope scope) {
      return prefab.size() == 0 ? prefab : prefab.without(kind);
    }
  }

  record SaveAndLoad() implements Treatment {
    @Override
    public Prefab apply(Prefab prefab, Lockstep both, Scope scope) {
      return both.prefabs.saveAndLoad(prefab);
    }
  }

  record Abroad(Route route) implements Treatment {
    @Override
    public Prefab apply(Prefab prefab, Lockstep both, Scope scope) {
      return both.prefabs.sendAbroadAndBack(prefab, route);
    }
  }

  /** There is no prefab if the world refused to capture. */
  Optional<Prefab> cast(Lockstep both, Scope scope) {
    Optional<Prefab> prefab = untreated(both, picks.take(count, both, scope));
    for (Treatment treatment : treatments) {
      prefab = prefab.map(it -> treatment.apply(it, both, scope));
    }
    return prefab;
  }

  private Optional<Prefab> untreated(Lockstep both, List<Entity> picked) {
    return switch (source) {
      case ROOT -> both.prefabs.capture(picked.get(0));
      case FAMILY -> both.prefabs.capture(top(both.state(), picked.get(0)));
      case LIST -> both.prefabs.capture(picked);
      case CIRCLE -> both.prefabs.capture(circle(both.state(), picked));
      case BUILDER -> Optional.of(both.prefabs.build(circle(both.state(), picked)));
    };
  }

  private static Entity top(ModelState state, Entity entity) {
    List<Entity> ancestors = state.isAlive(entity) ? state.ancestors(entity) : List.of();
    return ancestors.isEmpty() ? entity : ancestors.get(ancestors.size() - 1);
  }

  private static List<Entity> circle(ModelState state, List<Entity> picked) {
    Set<Entity> circle = new LinkedHashSet<>();
    for (Entity entity : picked.stream().filter(state::isAlive).toList()) {
      circle.add(entity);
      for (Link link : Link.values()) {
        circle.addAll(state.targets(entity, link).keySet());
      }
    }
    return new ArrayList<>(circle);
  }
}
