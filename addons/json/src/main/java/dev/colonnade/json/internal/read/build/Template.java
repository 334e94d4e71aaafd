package dev.colonnade.json.internal.read.build;

import dev.colonnade.dynamic.DynamicType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entity or a prefab with every name resolved. It holds only what was written for it, and shares
 * the rest with its base, so it is as small as its text however much it expands to.
 */
public final class Template {
  final @Nullable Template base;
  final Traits own;
  final List<Template> children;

  /** The positions of a prefab's own ids. */
  final Map<String, Integer> ids;

  /** Whether a problem that was reported may hide some of it, so that nothing can be missed. */
  final boolean partial;

  /** Whether it or a prefab that it extends has ids. */
  final boolean hasIds;

  /** The prefabs that it extends, directly or not. */
  final int ancestors;

  /** The entities that it expands to. */
  final int size;

  /** The work of expanding it, as {@code Limits.VALUES} counts it. */
  final long values;

  Template(Placement placement, Traits own, List<Template> children, Map<String, Integer> ids) {
    this.base = placement.base();
    this.own = own;
    this.children = children;
    this.ids = ids;
    this.hasIds = !ids.isEmpty() || (base != null && base.hasIds);
    this.partial = placement.partial();
    this.ancestors = base == null ? 0 : base.ancestors + 1;
    this.size = placement.size();
    this.values = placement.values();
  }

  /** {@return its own traits over all that it inherits} */
  Traits traits() {
    if (base == null) {
      return own;
    }
    Traits all = new Traits();
    applyTo(all);
    return all;
  }

  @Nullable Value component(DynamicType type) {
    for (Template layer = this; layer != null; layer = layer.base) {
      Value value = layer.own.component(type);
      if (value != null || layer.own.dropped.contains(type)) {
        return value;
      }
    }
    return null;
  }

  @Nullable Value edge(DynamicType relation, int distance) {
    for (Template layer = this; layer != null; layer = layer.base) {
      Map<Integer, Value> targets = layer.own.edgesOf(relation);
      Value value = targets.get(distance);
      boolean replaces = relation.isExclusive() && !targets.isEmpty();
      if (value != null || replaces || layer.own.dropped.contains(relation)) {
        return value;
      }
    }
    return null;
  }

  /** {@return the position of an id of this prefab or of one that it extends} */
  @Nullable Integer position(String id) {
    Integer position = null;
    for (Template layer = this; layer != null && position == null; layer = layer.base) {
      position = layer.ids.get(id);
    }
    return position;
  }

  // Recurses no deeper than Limits.ANCESTORS.
  private void applyTo(Traits all) {
    if (base != null) {
      base.applyTo(all);
    }
    all.override(own);
  }
}
