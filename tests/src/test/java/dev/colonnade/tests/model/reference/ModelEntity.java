package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Samples;
import dev.colonnade.tests.model.access.Topic;
import dev.colonnade.tests.model.schema.Components.Account;
import dev.colonnade.tests.model.schema.Components.Memory;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Everything about one living entity. */
final class ModelEntity {
  final Map<Kind, Record> values = new EnumMap<>(Kind.class);
  final Set<Kind> disabled = EnumSet.noneOf(Kind.class);
  private final Map<Link, Map<Entity, Record>> targets = new EnumMap<>(Link.class);
  private final Map<Link, Set<Entity>> sources = new EnumMap<>(Link.class);

  Map<Entity, Record> targets(Link link) {
    return targets.computeIfAbsent(link, unused -> new LinkedHashMap<>());
  }

  Set<Entity> sources(Link link) {
    return sources.computeIfAbsent(link, unused -> new LinkedHashSet<>());
  }

  /** Is {@link #targets} for reading, which spares most entities their eight empty collections. */
  Map<Entity, Record> findTargets(Link link) {
    return targets.getOrDefault(link, Map.of());
  }

  Set<Entity> findSources(Link link) {
    return sources.getOrDefault(link, Set.of());
  }

  /** Whether a query finds the topic here. */
  boolean shows(Topic topic) {
    return topic instanceof Kind kind
        ? values.containsKey(kind) && !disabled.contains(kind)
        : !findTargets((Link) topic).isEmpty();
  }

  void resetTransientFields() {
    if (values.get(Kind.ACCOUNT) instanceof Account it) {
      values.put(Kind.ACCOUNT, Samples.with(it, it.owner(), it.credit(), null));
    }
  }

  void keepEdgesWithin(Set<Entity> entities) {
    targets.values().forEach(edges -> edges.keySet().retainAll(entities));
    sources.values().forEach(edges -> edges.retainAll(entities));
  }

  /** A copy in which every handle is replaced. */
  ModelEntity copy(Function<Entity, Entity> rename) {
    ModelEntity copy = new ModelEntity();
    copy.values.putAll(values);
    if (values.get(Kind.MEMORY) instanceof Memory old) {
      copy.values.put(Kind.MEMORY, new Memory(rename.apply(old.about()), old.mood(), old.grain()));
    }
    if (values.get(Kind.ACCOUNT) instanceof Account old) {
      copy.values.put(
          Kind.ACCOUNT, Samples.with(old, rename.apply(old.owner()), old.credit(), old.token()));
    }
    copy.disabled.addAll(disabled);
    targets.forEach(
        (link, edges) ->
            edges.forEach((to, value) -> copy.targets(link).put(rename.apply(to), value)));
    sources.forEach(
        (link, edges) -> edges.forEach(from -> copy.sources(link).add(rename.apply(from))));
    return copy;
  }
}
