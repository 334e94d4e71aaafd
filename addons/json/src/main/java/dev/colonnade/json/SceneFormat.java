package dev.colonnade.json;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.EntityList;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.SceneException.Problem;
import dev.colonnade.json.internal.read.SceneReader;
import dev.colonnade.json.internal.read.build.SceneBuilder;
import dev.colonnade.json.internal.read.text.FaultyScene;
import dev.colonnade.json.internal.read.text.Source;
import dev.colonnade.json.internal.reference.ReferenceFields;
import dev.colonnade.json.internal.schema.SchemaWriter;
import dev.colonnade.json.internal.write.SceneWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/**
 * The static methods of {@link Scene}, with a mapper of yours for reference fields. Get one from
 * {@link Scene#using}, and keep it; any thread may use it.
 */
public final class SceneFormat {
  private final ReferenceFields references;

  SceneFormat(ObjectMapper mapper) {
    references = new ReferenceFields(mapper);
  }

  /**
   * Reads a scene, as {@link Scene#read(World, Path, Scene...)} does.
   *
   * @param world gives the types
   * @param file JSON, which may have comments and trailing commas
   * @param bases scenes whose prefabs the file may extend
   * @return the scene
   * @throws SceneException if the file has mistakes or is past a limit
   * @throws IOException if it cannot be read
   */
  public Scene read(World world, Path file, Scene... bases) throws IOException {
    try (Source source = Source.of(file)) {
      return read(world, source, bases);
    } catch (FaultyScene faulty) {
      throw inFile(file.toString(), faulty);
    }
  }

  /**
   * Reads a scene, as {@link Scene#read(World, InputStream, Scene...)} does.
   *
   * @param world gives the types
   * @param in JSON, which may have comments and trailing commas
   * @param bases scenes whose prefabs it may extend
   * @return the scene
   * @throws SceneException if it has mistakes or is past a limit
   * @throws IOException if the stream fails
   */
  public Scene read(World world, InputStream in, Scene... bases) throws IOException {
    try (Source source = Source.of(in)) {
      return read(world, source, bases);
    } catch (FaultyScene faulty) {
      throw inFile("<stream>", faulty);
    }
  }

  /**
   * Writes a world, as {@link Scene#write(World, OutputStream)} does.
   *
   * @param world is not changed
   * @param out is flushed
   * @throws IllegalStateException if the scene would not read back; the JSON is then incomplete
   * @throws IOException if the stream fails
   */
  public void write(World world, OutputStream out) throws IOException {
    SceneWriter.write(world, null, references, out);
  }

  /**
   * Writes some entities, as {@link Scene#write(World, EntityList, OutputStream)} does.
   *
   * @param world is not changed
   * @param entities living entities, each once
   * @param out is flushed
   * @throws IllegalArgumentException if one is dead or listed twice; nothing is written then
   * @throws IllegalStateException if the scene would not read back; the JSON is then incomplete
   * @throws IOException if the stream fails
   */
  public void write(World world, EntityList entities, OutputStream out) throws IOException {
    SceneWriter.write(
        world, Objects.requireNonNull(entities, "The list is null."), references, out);
  }

  /**
   * Writes a JSON Schema, as {@link Scene#writeSchema} does.
   *
   * @param world gives the types
   * @param out is flushed
   * @throws IOException if the stream fails
   */
  public void writeSchema(World world, OutputStream out) throws IOException {
    SchemaWriter.write(world, references, out);
  }

  private Scene read(World world, Source source, Scene[] bases) throws IOException, FaultyScene {
    SceneBuilder.Built built =
        new SceneReader(DynamicWorld.of(world), references, source)
            .read(Arrays.stream(bases).map(Scene::prefabs).toList());
    return new Scene(built.prefabs(), built.contents());
  }

  private static SceneException inFile(String file, FaultyScene faulty) {
    return new SceneException(
        faulty.findings().stream().map(finding -> new Problem(file, finding)).toList());
  }
}
