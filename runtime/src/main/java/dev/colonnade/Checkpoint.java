package dev.colonnade;

/**
 * A copy of a world in memory, made by {@link WorldState#checkpoint()}. Only that world can restore
 * it.
 */
public interface Checkpoint {
  /** {@return the world's time when the copy was made} */
  Time time();
}
