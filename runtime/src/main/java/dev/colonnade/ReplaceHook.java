package dev.colonnade;

/**
 * Hears that an {@code add} overwrote a component or, for {@code onChange}, that its value has
 * changed. It runs when a {@link Hook} would.
 *
 * @param <T> the component's record
 */
@FunctionalInterface
public interface ReplaceHook<T> {
  /**
   * Handles one change.
   *
   * @param entity the entity
   * @param old the value that was overwritten
   * @param value the value that replaced it
   */
  void accept(Entity entity, T old, T value);
}
