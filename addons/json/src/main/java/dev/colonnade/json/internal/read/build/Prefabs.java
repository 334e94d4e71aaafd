package dev.colonnade.json.internal.read.build;

import dev.colonnade.EntityPrefab;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.read.text.Spelling;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A scene's named prefabs. Each is expanded on first use, since together they could be vast. */
public final class Prefabs {
  final Map<String, Template> templates;

  /** The types that the templates may have. */
  final Set<DynamicType> types;

  private final DynamicWorld world;
  private final Map<String, EntityPrefab> expanded = new ConcurrentHashMap<>();

  Prefabs(DynamicWorld world, Map<String, Template> templates, Set<DynamicType> types) {
    this.world = world;
    this.templates = templates;
    this.types = types;
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(templates.keySet());
  }

  public EntityPrefab get(String name) {
    return expanded.computeIfAbsent(name, this::expand);
  }

  private EntityPrefab expand(String name) {
    Template template = templates.get(name);
    if (template == null) {
      throw new IllegalArgumentException(new Spelling().unknown("prefab", name, names()));
    }
    Expansion expansion = new Expansion(world, template.size);
    expansion.expand(template, 0);
    return expansion.build();
  }
}
