package dev.colonnade;

/** The part of a {@link World} that reads the {@link ChildOf} relation. A dead handle throws. */
public interface Hierarchy {
  /**
   * {@return an entity's parent, or {@link Entity#NONE} for a root}
   *
   * @param child the entity
   */
  Entity parentOf(Entity child);

  /**
   * {@return an entity's children, in the order attached}
   *
   * @param parent the entity
   */
  default EntityList childrenOf(Entity parent) {
    return childrenOf(parent, new EntityList());
  }

  /**
   * Lists an entity's children, in the order attached, into a list whose memory is reused.
   *
   * @param parent the entity
   * @param into the list to refill
   * @return {@code into}
   */
  EntityList childrenOf(Entity parent, EntityList into);

  /**
   * {@return an entity's ancestors, nearest first}
   *
   * @param entity the entity
   */
  default EntityList ancestorsOf(Entity entity) {
    return ancestorsOf(entity, new EntityList());
  }

  /**
   * Lists an entity's ancestors, nearest first, into a list whose memory is reused.
   *
   * @param entity the entity
   * @param into the list to refill
   * @return {@code into}
   */
  EntityList ancestorsOf(Entity entity, EntityList into);

  /**
   * {@return an entity's descendants, depth first and each before its children}
   *
   * @param entity the entity
   */
  default EntityList descendantsOf(Entity entity) {
    return descendantsOf(entity, new EntityList());
  }

  /**
   * Lists an entity's descendants, depth first and each before its children, into a list whose
   * memory is reused.
   *
   * @param entity the entity
   * @param into the list to refill
   * @return {@code into}
   */
  EntityList descendantsOf(Entity entity, EntityList into);

  /**
   * Registers a hook for each child that gains a parent.
   *
   * @param hook takes the child as source and the parent as target
   * @return the registration
   */
  Subscription onAttach(EdgeHook<ChildOf> hook);

  /**
   * Registers a hook for each child that loses a parent, whichever way.
   *
   * @param hook takes the child as source and the parent as target
   * @return the registration
   */
  Subscription onDetach(EdgeHook<ChildOf> hook);
}
