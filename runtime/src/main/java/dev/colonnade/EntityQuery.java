package dev.colonnade;

/**
 * The entities that match a {@link Query}. Every answer reflects the world at the call. The world
 * keeps no reference to a query that has no hook, so there is nothing to close.
 *
 * <p>For an interface {@code Mover}, the generated {@code MoverQuery} is also an {@code
 * Iterable<Mover>}, and adds the methods that give a {@code Mover}:
 *
 * <ul>
 *   <li>{@link dev.colonnade.spi.base.AbstractQuery#get get(entity)} and {@link
 *       dev.colonnade.spi.base.AbstractQuery#first first()}: one match, or null;
 *   <li>{@link dev.colonnade.spi.base.AbstractQuery#sortedBy sortedBy(key)}, {@link
 *       dev.colonnade.spi.base.AbstractQuery#shuffled shuffled(random)} and {@link
 *       dev.colonnade.spi.base.AbstractQuery#parentsFirst parentsFirst()}: walks in another order;
 *   <li>{@link dev.colonnade.spi.base.AbstractQuery#onEnter onEnter(hook)} and {@link
 *       dev.colonnade.spi.base.AbstractQuery#onExit onExit(hook)}: the entities that start or stop
 *       matching;
 *   <li>{@code forEach(action)}: the same walk as a {@code for} loop, but faster;
 *   <li>{@code batches()}: the live arrays; {@code snapshot()}: a copy that outlives sync points.
 * </ul>
 */
public interface EntityQuery {
  /** {@return the number of matches} */
  int count();

  /** {@return whether nothing matches} */
  boolean isEmpty();

  /**
   * {@return whether an entity is alive and matches}
   *
   * @param entity any handle
   */
  boolean contains(Entity entity);

  /** {@return a copy of the matches' handles, in walk order} */
  default EntityList entities() {
    return entities(new EntityList());
  }

  /**
   * Copies the matches' handles, in walk order, into a list whose memory is reused.
   *
   * @param into the list to refill
   * @return {@code into}
   */
  EntityList entities(EntityList into);
}
