package dev.colonnade.json.internal.read.build;

import dev.colonnade.dynamic.DynamicType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The components, enable bits and edges of one entity, or what it changes of those it inherits. */
final class Traits {
  /** A list, which for the few that an entity has is much cheaper than a map. */
  final List<Value> components = new ArrayList<>(4);

  // Most of these stay empty, so each is made on its first use.
  Map<DynamicType, Boolean> enabled = Map.of();
  Set<DynamicType> dropped = Set.of();

  /** By relation, and then by the distance to the target. */
  Map<DynamicType, Map<Integer, Value>> edges = Map.of();

  @Nullable Value component(DynamicType type) {
    int index = indexOf(type);
    return index < 0 ? null : components.get(index);
  }

  void put(Value component) {
    int index = indexOf(component.type());
    if (index < 0) {
      components.add(component);
    } else {
      components.set(index, component);
    }
  }

  void link(int distance, Value edge) {
    edges = writable(edges);
    Map<Integer, Value> targets =
        edges.computeIfAbsent(edge.type(), unused -> new LinkedHashMap<>());
    if (edge.type().isExclusive()) {
      targets.clear();
    }
    targets.put(distance, edge);
  }

  void setEnabled(DynamicType component, boolean on) {
    enabled = writable(enabled);
    enabled.put(component, on);
  }

  void drop(DynamicType type) {
    dropped = dropped.isEmpty() ? new HashSet<>() : dropped;
    dropped.add(type);
  }

  Map<Integer, Value> edgesOf(DynamicType relation) {
    return edges.getOrDefault(relation, Map.of());
  }

  /** Applies what a template that extends these traits changes. */
  void override(Traits changes) {
    if (!changes.dropped.isEmpty()) {
      removeAll(changes.dropped);
    }
    for (Value component : changes.components) {
      put(component);
    }
    if (!changes.enabled.isEmpty()) {
      changes.enabled.forEach(this::setEnabled);
    }
    if (!changes.edges.isEmpty()) {
      changes.edges.values().forEach(targets -> targets.forEach(this::link));
    }
  }

  private void removeAll(Set<DynamicType> types) {
    components.removeIf(component -> types.contains(component.type()));
    enabled = writable(enabled);
    enabled.keySet().removeAll(types);
    edges = writable(edges);
    edges.keySet().removeAll(types);
  }

  private int indexOf(DynamicType type) {
    for (int index = 0; index < components.size(); index++) {
      if (components.get(index).type().equals(type)) {
        return index;
      }
    }
    return -1;
  }

  private static <V> Map<DynamicType, V> writable(Map<DynamicType, V> map) {
    return map.isEmpty() ? new LinkedHashMap<>() : map;
  }
}
