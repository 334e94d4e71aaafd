package dev.colonnade.spi;

import dev.colonnade.EntityList;
import org.jspecify.annotations.Nullable;

/**
 * A world's values, edges and hooks, for its generated methods. A dead entity, or a missing
 * component or edge, throws, except in the {@code has} methods.
 */
public interface Store {
  /** {@return the clock to make cursors with} */
  Clock clock();

  /**
   * {@return whether an entity is alive and has a component}
   *
   * @param entity the entity
   * @param type a type id
   */
  boolean has(long entity, int type);

  /**
   * {@return the generated columns object that holds an entity's component} The caller may write
   * it.
   *
   * @param entity the entity
   * @param type a type id
   */
  Object columns(long entity, int type);

  /**
   * {@return the row of a component that {@link #columns} has found} A shared one is in row 0.
   *
   * @param entity the entity
   * @param type the type id of a component that is not shared
   */
  int row(long entity, int type);

  /**
   * {@return what {@link #columns} gives if that is quickly found, and otherwise null} It never
   * throws.
   *
   * @param entity any handle
   * @param type a type id
   */
  @Nullable Object quickColumns(long entity, int type);

  /**
   * {@return what {@link #quickColumns} gives, for a caller that may write it}
   *
   * @param entity any handle
   * @param type a type id
   */
  @Nullable Object quickColumnsToWrite(long entity, int type);

  /**
   * Tells the indexes of a {@link Layout#KEYED} component that it has been written.
   *
   * @param entity the entity
   * @param type a type id
   */
  void rekey(long entity, int type);

  /**
   * {@return the row of a component that is not shared, which {@link #quickColumns} has found}
   *
   * @param entity the entity
   */
  int quickRow(long entity);

  /**
   * {@return whether an entity's component is enabled}
   *
   * @param entity the entity
   * @param type a type id
   */
  boolean isEnabled(long entity, int type);

  /**
   * {@return the generated columns object that holds a singleton in row 0}
   *
   * @param type a type id
   * @param access whether the caller may write it, which a walk in progress must know
   */
  Object singleton(int type, Access access);

  /**
   * {@return whether both entities are alive and joined by an edge}
   *
   * @param source the source
   * @param target the target
   * @param type a relation's type id
   */
  boolean hasEdge(long source, long target, int type);

  /**
   * {@return the generated columns object that holds a relation's payloads}
   *
   * @param type a relation's type id
   */
  Object edgeColumns(int type);

  /**
   * {@return an edge's row in {@link #edgeColumns}}
   *
   * @param source the source
   * @param target the target
   * @param type a relation's type id
   */
  int edgeRow(long source, long target, int type);

  /**
   * Lists a source's targets in the order added.
   *
   * @param source the source
   * @param type a relation's type id
   * @param into the list to refill
   * @return {@code into}
   */
  EntityList targets(long source, int type, EntityList into);

  /**
   * Lists a target's sources in the order added.
   *
   * @param target the target
   * @param type a relation's type id
   * @param into the list to refill
   * @return {@code into}
   */
  EntityList sources(long target, int type, EntityList into);

  /** {@return where hooks are registered} */
  HookRegistry hooks();
}
