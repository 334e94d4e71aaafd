package dev.colonnade.json.internal.read.build;

import dev.colonnade.ChildOf;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.read.parse.Clause;
import dev.colonnade.json.internal.read.parse.Clause.Drop;
import dev.colonnade.json.internal.read.parse.Clause.Edge;
import dev.colonnade.json.internal.read.parse.Clause.Patch;
import dev.colonnade.json.internal.read.parse.Clause.Switch;
import dev.colonnade.json.internal.read.parse.Name;
import dev.colonnade.json.internal.read.parse.PackedClauses;
import dev.colonnade.json.internal.read.text.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes one entity's traits from its clauses: looks up ids, and completes values from its base. */
final class Resolver {
  private final Placement entity;
  private final @Nullable Template base;
  private final Scope scope;
  private final Parents parents;
  private final Problems problems;
  private final Traits own = new Traits();

  private Resolver(Placement entity, Scope scope, Parents parents, Problems problems) {
    this.entity = entity;
    this.base = entity.base();
    this.scope = scope;
    this.parents = parents;
    this.problems = problems;
  }

  /** Resolves an entity and its children, recursing as deep as JSON may nest. */
  static Template resolve(
      Placement entity, PackedClauses clauses, Scope outer, Parents parents, Problems problems) {
    Scope scope = outer.within(entity);
    Traits own =
        new Resolver(entity, scope, parents, problems).traits(clauses.of(entity.written()));
    List<Template> children = entity.children().isEmpty() ? List.of() : new ArrayList<>();
    for (Placement child : entity.children()) {
      children.add(resolve(child, clauses, scope, parents, problems));
    }
    return new Template(entity, own, children, scope.ids());
  }

  private Traits traits(List<Clause> clauses) {
    for (Clause clause : clauses) {
      if (clause instanceof Patch patch) {
        own.put(complete(patch, inherited(patch.type())));
      } else if (clause instanceof Edge edge) {
        link(edge);
      } else if (clause instanceof Drop drop) {
        drop(drop);
      }
    }
    // Last, since the file may list them before the components.
    for (Clause clause : clauses) {
      if (clause instanceof Switch bit) {
        flip(bit);
      }
    }
    return own;
  }

  private @Nullable Value inherited(DynamicType component) {
    return base == null ? null : base.component(component);
  }

  private void drop(Drop drop) {
    if (base == null && !entity.partial()) {
      problems.add(
          drop.at(),
          () ->
              "null drops an inherited %s, but this extends nothing. Give a value, or remove it."
                  .formatted(Wording.quote(drop.type().name())));
    }
    own.drop(drop.type());
  }

  private void flip(Switch bit) {
    DynamicType type = bit.type();
    boolean present =
        own.component(type) != null || (!own.dropped.contains(type) && inherited(type) != null);
    boolean droppedInVain = base == null && own.dropped.contains(type);
    if (own.enabled.containsKey(type)) {
      problems.addRepeat(bit.at(), type.name());
    } else if (!present && !entity.partial() && !droppedInVain) {
      problems.add(
          bit.at(),
          () ->
              "This has no "
                  + Wording.quote(type.name())
                  + " to switch. Add it to \"components\".");
    }
    own.setEnabled(type, bit.enabled());
  }

  private void link(Edge edge) {
    DynamicType relation = edge.value().type();
    Name id = edge.target();
    Integer target = scope.find(id);
    if (target == null) {
      // For the sake of the ids in it.
      complete(edge.value(), null);
      return;
    }
    int distance = target - entity.position();
    Value value = complete(edge.value(), base == null ? null : base.edge(relation, distance));
    Map<Integer, Value> earlier = own.edgesOf(relation);
    if (earlier.containsKey(distance)) {
      problems.addRepeat(id.at(), id.text());
    } else if (relation.isExclusive() && !earlier.isEmpty()) {
      problems.add(
          id.at(),
          () ->
              Wording.quote(relation.name())
                  + " is exclusive: it has one target. Remove the rest.");
    } else {
      own.link(distance, value);
      if (relation.recordClass() == ChildOf.class) {
        parents.attach(entity.position(), target, id.at());
      }
    }
  }

  private Value complete(Patch patch, @Nullable Value inherited) {
    Value value = Value.complete(patch, inherited, entity.position(), scope);
    value.flawed |= entity.partial();
    return value;
  }
}
