package dev.colonnade;

/**
 * Hears that an edge was added or removed. It runs when a {@link Hook} would.
 *
 * @param <T> the relation's record
 */
@FunctionalInterface
public interface EdgeHook<T> {
  /**
   * Handles one change.
   *
   * @param source the edge's source
   * @param target the edge's target
   * @param value the payload as of the change
   */
  void accept(Entity source, Entity target, T value);
}
