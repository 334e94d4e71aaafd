package dev.colonnade.json.internal.read.parse;

import dev.colonnade.dynamic.DynamicType;
import org.jspecify.annotations.Nullable;

/** One thing that a file says of an entity. */
public sealed interface Clause {
  /** {@return what it counts for against {@code Limits.VALUES}} */
  default int values() {
    return 1;
  }

  /** {@return what one component or edge of a type counts for} */
  static int valuesOf(DynamicType type) {
    return 1 + type.fields().size();
  }

  /**
   * Some fields of a component, a singleton or an edge.
   *
   * @param flawed whether a problem was reported in it, so that the whole is not worth checking
   */
  record Patch(DynamicType type, int at, @Nullable Assignment fields, boolean flawed)
      implements Clause {
    @Override
    public int values() {
      return valuesOf(type);
    }
  }

  record Edge(Name target, Patch value) implements Clause {
    @Override
    public int values() {
      return value.values();
    }
  }

  /** Null in place of an inherited component, or of the inherited edges of a relation. */
  record Drop(DynamicType type, int at) implements Clause {}

  record Switch(DynamicType type, int at, boolean enabled) implements Clause {}
}
