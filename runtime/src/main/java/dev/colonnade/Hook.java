package dev.colonnade;

/**
 * Hears that a component was added or removed, or that an entity entered or left a query. Hooks run
 * at the end of a sync point, in the order of the changes, so the entity may have died since. A
 * hook may change the world, but may not cause a sync point. If it throws, the other hooks run
 * before the exception is rethrown.
 *
 * @param <T> the component's record, or the query's interface
 */
@FunctionalInterface
public interface Hook<T> {
  /**
   * Handles one change.
   *
   * @param entity the entity
   * @param value the value as of the change
   */
  void accept(Entity entity, T value);
}
