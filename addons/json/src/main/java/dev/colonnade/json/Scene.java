package dev.colonnade.json;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.World;
import dev.colonnade.json.internal.read.build.Contents;
import dev.colonnade.json.internal.read.build.Prefabs;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/**
 * The entities, prefabs and singletons of a JSON file. A scene is immutable, and can be spawned any
 * number of times, in any world whose schema has its types. It keeps the world that it was read for
 * from being collected; its prefabs do not.
 *
 * <p>Reading changes nothing and is no sync point, so it may run on a thread of its own. Streams
 * are left open.
 */
public final class Scene {
  private static final SceneFormat DEFAULT = using(new ObjectMapper());

  private final Prefabs prefabs;
  private final Contents contents;

  Scene(Prefabs prefabs, Contents contents) {
    this.prefabs = prefabs;
    this.contents = contents;
  }

  /**
   * Reads a scene from a file.
   *
   * @param world gives the types
   * @param file JSON, which may have comments and trailing commas
   * @param bases scenes whose prefabs the file may extend; its own win, and then the later base's
   * @return the scene
   * @throws SceneException if the file has mistakes or is past a limit
   * @throws IOException if it cannot be read
   * @throws IllegalArgumentException if a base uses a type that the world lacks
   */
  public static Scene read(World world, Path file, Scene... bases) throws IOException {
    return DEFAULT.read(world, file, bases);
  }

  /**
   * Reads a scene from the rest of a stream, as {@link #read(World, Path, Scene...)} does.
   *
   * @param world gives the types
   * @param in JSON, which may have comments and trailing commas
   * @param bases scenes whose prefabs it may extend
   * @return the scene
   * @throws SceneException if it has mistakes or is past a limit
   * @throws IOException if the stream fails
   */
  public static Scene read(World world, InputStream in, Scene... bases) throws IOException {
    return DEFAULT.read(world, in, bases);
  }

  /**
   * Writes a world's entities and singletons as plain JSON in UTF-8, which reads back to the same
   * values, enable bits and edges. Like a save it leaves out what is transient. It is no sync
   * point.
   *
   * @param world is not changed
   * @param out is flushed
   * @throws IllegalStateException if the scene would not read back; the JSON is then incomplete
   * @throws IOException if the stream fails
   */
  public static void write(World world, OutputStream out) throws IOException {
    DEFAULT.write(world, out);
  }

  /**
   * Writes some entities and the edges among them, and no singletons, as {@link #write(World,
   * OutputStream)} does. One whose parent is not listed is a root, and an {@code Entity} field that
   * names an unlisted one reads back as {@link Entity#NONE}.
   *
   * @param world is not changed
   * @param entities living entities, each once, in any order
   * @param out is flushed
   * @throws IllegalArgumentException if one is dead or listed twice; nothing is written then
   * @throws IllegalStateException if the scene would not read back; the JSON is then incomplete
   * @throws IOException if the stream fails
   */
  public static void write(World world, EntityList entities, OutputStream out) throws IOException {
    DEFAULT.write(world, entities, out);
  }

  /**
   * Writes a JSON Schema of a world's scenes, with which editors complete and check them.
   *
   * @param world gives the types
   * @param out is flushed
   * @throws IOException if the stream fails
   */
  public static void writeSchema(World world, OutputStream out) throws IOException {
    DEFAULT.writeSchema(world, out);
  }

  /**
   * {@return a format that reads and writes reference fields with your modules and settings}
   *
   * @param mapper is never modified
   */
  public static SceneFormat using(ObjectMapper mapper) {
    return new SceneFormat(mapper);
  }

  /**
   * Instantiates the entities, and then sets the fields that the scene gives its singletons.
   *
   * @param world any whose schema has the scene's types
   * @return the new entities that have an id, in the scene's order
   * @throws IllegalArgumentException if the world lacks a type, or a singleton's constructor
   *     refuses the given fields beside its current ones; nothing has changed then
   */
  public Map<String, Entity> spawn(World world) {
    return contents.spawn(world);
  }

  /** {@return the entities as one prefab: depth first, each before its children} */
  public EntityPrefab entities() {
    return contents.entities();
  }

  /**
   * {@return a prefab, which is built on the first call}
   *
   * @param name one of {@link #prefabNames()}
   * @throws IllegalArgumentException if there is none of that name
   */
  public EntityPrefab prefab(String name) {
    return prefabs.get(name);
  }

  /** {@return the names of the prefabs of the base scenes and of this one, in the order written} */
  public Set<String> prefabNames() {
    return prefabs.names();
  }

  Prefabs prefabs() {
    return prefabs;
  }
}
