package dev.colonnade;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * An immutable copy of some entities: their values, enable bits and the edges among them. Make one
 * with {@link World#capture(Entity)} or {@link World#loadPrefab(Path)}. Any thread may use it, and
 * any world whose schema has its types may {@linkplain Changes#instantiate(EntityPrefab)
 * instantiate} it.
 *
 * <p>An {@link Entity} field that names one of its entities names the new one in each instance. Any
 * other handle is kept in the world that captured it, and is {@link Entity#NONE} elsewhere.
 * References are copied, not the objects behind them.
 */
public interface EntityPrefab {
  /** {@return the number of entities, which is also what an instance costs a budget} */
  int size();

  /**
   * {@return a copy whose first entity has a component} A value that it had is replaced, and keeps
   * its enable bit. Handles in the new value are kept in every world.
   *
   * @param component a component of the schema in which the prefab was made
   * @throws IllegalStateException if the prefab is empty
   */
  EntityPrefab with(Record component);

  /**
   * {@return a copy whose first entity lacks a component, whether or not it had it}
   *
   * @param component a component of the schema in which the prefab was made
   * @throws IllegalStateException if the prefab is empty
   */
  EntityPrefab without(Class<? extends Record> component);

  /**
   * Writes an ordinary save that holds these entities and no singletons. Handles of other entities
   * are written as {@link Entity#NONE}.
   *
   * @param out receives the save, and is flushed but not closed
   * @throws IOException as {@link WorldState#save(OutputStream)} does
   */
  void save(OutputStream out) throws IOException;

  /**
   * Saves to a file, which is replaced in one step; see {@link #save(OutputStream)}.
   *
   * @param file a file in a directory that exists, or a link to one
   * @throws IOException as {@link WorldState#save(Path)} does
   */
  void save(Path file) throws IOException;
}
