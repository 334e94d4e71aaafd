package dev.colonnade;

import dev.colonnade.internal.util.FileCalls;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * Holds entities and their data. Create one through a schema's generated type, such as {@code
 * GameWorld.create()}. A world belongs to one thread at a time.
 *
 * <p>A change made here shows at once, in the middle of a walk too. Rows move only at a <em>sync
 * point</em>, after which earlier cursors and walks throw, and at the end of which hooks run. A
 * sync point inside a {@link ForEach} system, a parallel system, a condition or a hook throws
 * {@link IllegalStateException}, as does one while another thread has one or runs a schedule.
 *
 * <p>If an {@link Error} interrupts a change, later calls throw {@link IllegalStateException} until
 * {@link #clear}, {@link #restore} or {@code load} mends the world.
 */
public interface World extends Changes, Hierarchy, WorldState {
  /**
   * {@return whether an entity has been spawned and not destroyed}
   *
   * @param entity any handle
   */
  boolean isAlive(Entity entity);

  /** {@return the number of living entities} */
  int entityCount();

  /** {@return the time as of the latest {@link Schedule#tick} or {@link #resetTime}} */
  Time time();

  /**
   * Sets the time, as for a client that joins late. Intervals and random numbers follow it. This is
   * no sync point.
   *
   * @param time with nothing negative or infinite in it, and at most 2^61 ticks
   * @throws IllegalStateException while a schedule runs
   */
  void resetTime(Time time);

  /** {@return the default buffer, in which any thread may record} */
  Commands commands();

  /** {@return a new buffer in which any thread may record} */
  Commands createCommands();

  /**
   * {@return a new buffer in which any thread may record, and which never throws}
   *
   * @param budget the most commands that it holds; further ones are dropped and counted
   */
  Commands createCommands(int budget);

  /** {@return a new buffer without a lock, for one thread at a time} */
  Commands createLocalCommands();

  /**
   * {@return a new buffer without a lock, for one thread at a time, which never throws}
   *
   * @param budget the most commands that it holds; further ones are dropped and counted
   */
  Commands createLocalCommands(int budget);

  /** Moves the rows of changes made on the world, and applies no buffer. A sync point. */
  void sync();

  /** Replays and empties the default buffer. A sync point. */
  default void apply() {
    apply(commands());
  }

  /**
   * Replays and empties a buffer. What other threads record meanwhile waits for the next apply. A
   * sync point.
   *
   * @param buffer a buffer of this world
   */
  void apply(Commands buffer);

  /**
   * Destroys every entity and voids every buffer's commands. Singletons, time and hooks stay. A
   * sync point.
   */
  void clear();

  /**
   * Makes room so that spawning more of a bundle needs no larger arrays. With a shared component,
   * room is made for each value now in use; otherwise it is kept until {@link #trim}, however long
   * it is unused. A sync point.
   *
   * @param count how many more entities to make room for
   * @param bundle a bundle of the schema
   */
  void reserve(int count, Class<? extends Record> bundle);

  /**
   * Gives back the memory of unused rows, empty tables, the default buffer and the commands of
   * schedules. A sync point.
   */
  void trim();

  /**
   * {@return a copy of all that {@link #destroy(Entity)} would destroy} The root comes first, and
   * the rest breadth first. See {@link #capture(EntityList)}.
   *
   * @param root a living entity
   */
  EntityPrefab capture(Entity root);

  /**
   * {@return a copy of some entities, in their order} It has what a save would hold of them and of
   * the edges among them, and so nothing {@link Transient}. This only reads, and is no sync point.
   *
   * @param entities living entities, each listed once
   */
  EntityPrefab capture(EntityList entities);

  /**
   * Reads a prefab with {@link LoadOptions#strict}; see {@link #loadPrefab(InputStream,
   * LoadOptions)}.
   *
   * @param in gives the save
   * @return its entities
   * @throws IOException if the save is refused
   */
  default EntityPrefab loadPrefab(InputStream in) throws IOException {
    return loadPrefab(in, LoadOptions.strict());
  }

  /**
   * Reads any save as a prefab, whose instances are what {@link #merge(InputStream, LoadOptions)}
   * would add. This changes nothing and is no sync point, and any thread may call it.
   *
   * @param in gives the save, and is neither closed nor read past the save's end
   * @param options what to do with data that the schema can no longer hold
   * @return its entities, in the order of the handles that they were saved with
   * @throws IOException as {@link #load(InputStream, LoadOptions)} does
   */
  EntityPrefab loadPrefab(InputStream in, LoadOptions options) throws IOException;

  /**
   * Reads a file with {@link LoadOptions#strict}; see {@link #loadPrefab(InputStream,
   * LoadOptions)}.
   *
   * @param file holds the save
   * @return its entities
   * @throws IOException if the save is refused
   */
  default EntityPrefab loadPrefab(Path file) throws IOException {
    return loadPrefab(file, LoadOptions.strict());
  }

  /**
   * Reads a file; see {@link #loadPrefab(InputStream, LoadOptions)}.
   *
   * @param file holds the save
   * @param options what to do with data that the schema can no longer hold
   * @return its entities
   * @throws IOException if the save is refused
   */
  default EntityPrefab loadPrefab(Path file, LoadOptions options) throws IOException {
    try (InputStream in = FileCalls.read(file)) {
      return loadPrefab(in, options);
    }
  }

  /** {@return the schema's components, ordered by name} */
  List<ComponentType<?>> componentTypes();

  /**
   * {@return whether an entity is alive and has a component, enabled or not}
   *
   * @param entity any handle
   * @param type one of {@link #componentTypes()}
   */
  boolean has(Entity entity, ComponentType<?> type);

  /**
   * {@return the value of a component that is known only at run time}
   *
   * @param <T> the component's record
   * @param entity a living entity that has the component
   * @param type one of {@link #componentTypes()}
   */
  <T> T get(Entity entity, ComponentType<T> type);

  /**
   * Writes a component that is known only at run time. Only an {@code onChange} hook hears it.
   *
   * @param <T> the component's record
   * @param entity a living entity that has the component
   * @param type one of {@link #componentTypes()} that is not shared
   * @param value the value
   */
  <T> void set(Entity entity, ComponentType<T> type, T value);

  /** {@return the sizes of the tables, in walk order} */
  List<TableInfo> tables();

  /** {@return the time, singletons and tables, as text for logs and debuggers} */
  String describe();

  /**
   * {@return an entity's components and edges, as text for logs and debuggers}
   *
   * @param entity any handle
   */
  String describe(Entity entity);

  /**
   * Registers a hook for the end of each {@link #restore}, which fires no other. Use it to rebuild
   * what other hooks keep in step. The restore is complete even if the hook throws.
   *
   * @param hook may only read the world
   * @return its registration
   */
  Subscription onRestore(Runnable hook);
}
