package dev.colonnade;

/**
 * Hears that an {@code add} overwrote an edge's payload. It runs when a {@link Hook} would.
 *
 * @param <T> the relation's record
 */
@FunctionalInterface
public interface EdgeReplaceHook<T> {
  /**
   * Handles one change.
   *
   * @param source the edge's source
   * @param target the edge's target
   * @param old the payload that was overwritten
   * @param value the payload that replaced it
   */
  void accept(Entity source, Entity target, T old, T value);
}
