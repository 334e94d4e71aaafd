package dev.colonnade.json.internal.read.build;

import dev.colonnade.ChildOf;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.dynamic.PrefabBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/**
 * Builds a prefab of templates. Children nest through prefabs to any depth, so this has a stack.
 */
final class Expansion {
  private static final int NO_PARENT = -1;

  private record Pending(Template template, int position, int parent) {}

  private final PrefabBuilder builder;
  private final DynamicValue childOf;
  private final IntFunction<Entity> handles;
  private final Deque<Pending> pending = new ArrayDeque<>();

  Expansion(DynamicWorld world, int size) {
    builder = world.newPrefab();
    childOf = Objects.requireNonNull(world.type(ChildOf.class.getSimpleName())).defaults();
    EntityList standIns = new EntityList();
    for (int i = 0; i < size; i++) {
      standIns.add(builder.spawn());
    }
    handles = standIns::get;
  }

  /** Fills in the entities from a position on. */
  void expand(Template root, int position) {
    pending.push(new Pending(root, position, NO_PARENT));
    while (!pending.isEmpty()) {
      Pending next = pending.pop();
      if (next.parent != NO_PARENT) {
        builder.addEdge(handles.apply(next.position), handles.apply(next.parent), childOf);
      }
      give(next.template.traits(), next.position);
      pushChildren(next.template, next.position);
    }
  }

  EntityPrefab build() {
    return builder.build();
  }

  private void give(Traits traits, int position) {
    Entity entity = handles.apply(position);
    for (Value value : traits.components) {
      builder.add(entity, value.of(position, handles));
    }
    if (!traits.enabled.isEmpty()) {
      traits.enabled.forEach((type, enabled) -> builder.setEnabled(entity, type, enabled));
    }
    if (!traits.edges.isEmpty()) {
      traits.edges.values().forEach(targets -> link(position, targets));
    }
  }

  private void link(int position, Map<Integer, Value> targets) {
    for (Map.Entry<Integer, Value> edge : targets.entrySet()) {
      Entity target = handles.apply(position + edge.getKey());
      builder.addEdge(handles.apply(position), target, edge.getValue().of(position, handles));
    }
  }

  /** Pushes them last first, so that the inherited ones come off first. */
  private void pushChildren(Template template, int parent) {
    int position = parent + template.size;
    for (Template layer = template; layer != null; layer = layer.base) {
      for (int i = layer.children.size() - 1; i >= 0; i--) {
        Template child = layer.children.get(i);
        position -= child.size;
        pending.push(new Pending(child, position, parent));
      }
    }
  }
}
