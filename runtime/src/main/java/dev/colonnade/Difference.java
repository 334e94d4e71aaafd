package dev.colonnade;

/**
 * The first thing in which two worlds differ; see {@link WorldState#diff}. Its {@code toString} is
 * a sentence for a log, with what each world holds.
 */
public interface Difference {
  /** {@return the entity, or {@link Entity#NONE} for a singleton, the time or the next handles} */
  Entity entity();

  /** {@return the target of the edge whose value differs, or else {@link Entity#NONE}} */
  Entity target();

  /** {@return the stable name of the component, relation or singleton, or empty if it is none} */
  String component();

  /** {@return the field's name, or empty if the difference lies in none} */
  String field();
}
