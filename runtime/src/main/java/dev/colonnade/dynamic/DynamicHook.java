package dev.colonnade.dynamic;

import dev.colonnade.Entity;
import org.jspecify.annotations.Nullable;

/** Hears that a value came, changed or went; see {@link DynamicWorld#observe}. */
@FunctionalInterface
public interface DynamicHook {
  /**
   * Hears one change.
   *
   * @param entity the component's entity or the edge's source; {@link Entity#NONE} for a singleton
   * @param target the edge's target, or {@link Entity#NONE}
   * @param old the value before, or null if it has been added
   * @param value the value after, or null if it has been removed
   */
  void accept(
      Entity entity, Entity target, @Nullable DynamicValue old, @Nullable DynamicValue value);
}
