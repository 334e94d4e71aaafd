package dev.colonnade;

/**
 * The first thing in which two worlds differ; see {@link WorldState#diff}.
 *
 * @param entity the entity, or {@link Entity#NONE} for a singleton, the time or the handle
 *     allocator
 * @param component the stable name of the component, relation or singleton; empty if the difference
 *     lies in none
 * @param field the field's name; empty if the difference lies in none
 * @param description a sentence for a log, with what each world holds; its wording may change
 */
public record Difference(Entity entity, String component, String field, String description) {
  @Override
  public String toString() {
    return description;
  }
}
