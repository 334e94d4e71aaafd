package dev.colonnade.json.writing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.World;
import dev.colonnade.json.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Moves worlds to and from the text of scenes. */
final class Texts {
  private Texts() {}

  static String written(World world) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Scene.write(world, out);
    return out.toString(UTF_8);
  }

  static String written(World world, Iterable<Entity> entities) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Scene.write(world, listOf(entities), out);
    return out.toString(UTF_8);
  }

  static EntityList listOf(Iterable<Entity> entities) {
    EntityList list = new EntityList();
    entities.forEach(list::add);
    return list;
  }

  static <W extends World> W spawned(String scene, W world) throws IOException {
    Scene.read(world, streamOf(scene)).spawn(world);
    return world;
  }

  static InputStream streamOf(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
