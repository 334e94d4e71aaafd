package dev.colonnade;

/**
 * The structural changes that a {@link World} makes at once and that {@link Commands} record. A
 * schema's generated {@code Changes} interface adds typed methods for its components.
 *
 * <p>On the world, a dead handle throws {@link IllegalArgumentException}, except in {@link
 * #destroy(Entity)}, and a change to a whole query is a sync point. In a buffer, a command whose
 * entity is dead at the replay is skipped.
 */
public interface Changes {
  /**
   * Creates an entity with no components.
   *
   * @return its final handle, or {@link Entity#NONE} if a budget dropped the command
   */
  Entity spawn();

  /**
   * Creates a copy of each entity of a prefab, with the edges among them. Hooks hear of them as of
   * a {@linkplain WorldState#merge(java.io.InputStream) merge}. A budget takes all or none.
   *
   * @param prefab a prefab whose types the schema has
   * @return the first entity, or {@link Entity#NONE} if the prefab is empty or a budget dropped it
   */
  Entity instantiate(EntityPrefab prefab);

  /**
   * Is {@link #instantiate(EntityPrefab)}, but gives all the new entities, in the prefab's order.
   *
   * @param prefab a prefab whose types the schema has
   * @param into the list to refill, which is left empty if a budget drops the command
   * @return {@code into}
   */
  EntityList instantiate(EntityPrefab prefab, EntityList into);

  /**
   * Destroys an entity, its edges, and the sources of its cascading edges.
   *
   * @param entity the entity
   * @return on the world, whether it was alive; on a buffer, whether the command was recorded
   */
  boolean destroy(Entity entity);

  /**
   * Destroys every match of a query.
   *
   * @param query a query of the same world
   */
  void destroy(EntityQuery query);

  /**
   * Adds or overwrites a component that is known only at run time.
   *
   * @param <T> the component's record
   * @param entity the entity
   * @param type one of {@link World#componentTypes()}
   * @param value the value
   */
  <T> void add(Entity entity, ComponentType<T> type, T value);

  /**
   * Removes a component that is known only at run time, if the entity has it.
   *
   * @param entity the entity
   * @param type one of {@link World#componentTypes()}
   */
  void remove(Entity entity, ComponentType<?> type);

  /**
   * Makes one entity the child of another, replacing any parent that it had. A cycle throws on the
   * world and is skipped in a buffer, with nothing changed.
   *
   * @param child the child
   * @param parent its new parent
   */
  void attach(Entity child, Entity parent);

  /**
   * Makes an entity a root, if it has a parent.
   *
   * @param child the child
   */
  void detach(Entity child);
}
