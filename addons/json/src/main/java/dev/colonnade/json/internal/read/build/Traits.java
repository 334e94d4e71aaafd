package dev.colonnade.json.internal.read.build;

import dev.colonnade.dynamic.DynamicType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The components, enable bits and edges of one entity, or what it changes of those it inherits. */
final class Traits {
  // Most stay empty, so each is made on its first use.
  Map<DynamicType, Value> components = Map.of();
  Map<DynamicType, Boolean> enabled = Map.of();
  Set<DynamicType> dropped = Set.of();

  /** By relation, and then by the distance to the target. */
  Map<DynamicType, Map<Integer, Value>> edges = Map.of();

  void put(DynamicType component, Value value) {
    components = writable(components);
    components.put(component, value);
  }

  void put(DynamicType relation, int distance, Value value) {
    edges = writable(edges);
    Map<Integer, Value> targets = edges.computeIfAbsent(relation, unused -> new LinkedHashMap<>());
    if (relation.isExclusive()) {
      targets.clear();
    }
    targets.put(distance, value);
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
    for (DynamicType type : changes.dropped) {
      remove(components, type);
      remove(enabled, type);
      remove(edges, type);
    }
    changes.components.forEach(this::put);
    changes.enabled.forEach(this::setEnabled);
    changes.edges.forEach(
        (relation, targets) -> targets.forEach((target, value) -> put(relation, target, value)));
  }

  private static <V> Map<DynamicType, V> writable(Map<DynamicType, V> map) {
    return map.isEmpty() ? new LinkedHashMap<>() : map;
  }

  private static void remove(Map<DynamicType, ?> map, DynamicType type) {
    if (!map.isEmpty()) {
      map.remove(type);
    }
  }
}
