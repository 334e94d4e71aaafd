package dev.colonnade.spi;

import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import org.jspecify.annotations.Nullable;

/**
 * Takes structural changes, for a world or a buffer. Generated code first writes each value that a
 * change carries to its {@link #slot}, then makes one call. Records without fields need no slot.
 */
public interface ChangeSink {
  /**
   * {@return where to write the next change's value of a type}
   *
   * @param type a type id
   */
  Slot slot(int type);

  /**
   * Handles a call that failed: rethrows, unless a budget says to count it instead.
   *
   * @param failure what a check or the user's record threw
   */
  void reject(RuntimeException failure);

  /**
   * Spawns a bundle.
   *
   * @param bundle a bundle id
   * @return the handle, or 0 if the command was dropped
   */
  long spawn(int bundle);

  /**
   * {@return where to write the values of the next {@link #spawnWritten}} This spares a bundle that
   * has no shared component a {@link #slot} for each type.
   *
   * @param bundle a bundle id
   */
  BundleSlot bundleSlot(int bundle);

  /**
   * Spawns a bundle whose values have just been written to its {@link #bundleSlot}.
   *
   * @param bundle a bundle id
   * @return the handle, or 0 if the command was dropped
   */
  long spawnWritten(int bundle);

  /**
   * Spawns copies of a bundle.
   *
   * @param count how many
   * @param bundle a bundle id
   * @param handles an empty list that receives the handles, or null
   */
  void spawnMany(int count, int bundle, @Nullable EntityList handles);

  /**
   * Destroys an entity.
   *
   * @param entity the entity
   * @return whether it was alive, or the command was recorded
   */
  boolean destroy(long entity);

  /**
   * Adds or overwrites a component.
   *
   * @param entity the entity
   * @param type a type id
   */
  void add(long entity, int type);

  /**
   * Adds or overwrites each component of a bundle.
   *
   * @param entity the entity
   * @param bundle a bundle id
   */
  void addBundle(long entity, int bundle);

  /**
   * Removes a component, or an exclusive relation's edge whatever its target.
   *
   * @param entity the entity
   * @param type a type id
   */
  void remove(long entity, int type);

  /**
   * Enables or disables a component.
   *
   * @param entity the entity
   * @param type a type id
   * @param enabled the new state
   */
  void setEnabled(long entity, int type, boolean enabled);

  /**
   * Adds or overwrites an edge.
   *
   * @param source the source
   * @param target the target
   * @param type a relation's type id
   */
  void link(long source, long target, int type);

  /**
   * Removes an edge.
   *
   * @param source the source
   * @param target the target
   * @param type a relation's type id
   */
  void unlink(long source, long target, int type);

  /**
   * Emits an event.
   *
   * @param type an event's type id
   */
  void emit(int type);

  /**
   * Adds or overwrites a component on every match.
   *
   * @param query the query
   * @param type a type id
   */
  void addAll(EntityQuery query, int type);

  /**
   * Removes a component from every match.
   *
   * @param query the query
   * @param type a type id
   */
  void removeAll(EntityQuery query, int type);

  /**
   * Destroys every match.
   *
   * @param query the query
   */
  void destroyAll(EntityQuery query);
}
