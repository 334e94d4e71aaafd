package dev.colonnade.tests.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Changes;
import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.EntityQuery;
import dev.colonnade.World;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles a schema too long to write out, whose types fill more than four 64-bit words. */
@Tag("exhaustive")
class ManyTypesTest {
  private static final int TYPES = 260;
  private static final List<Integer> PROBED =
      List.of(30, 31, 32, 62, 63, 64, 127, 128, 255, 256, 259);

  private static URLClassLoader loader;

  private World world;
  private List<ComponentType<?>> types;

  @BeforeAll
  static void compileSchema(@TempDir Path folder) throws IOException, InterruptedException {
    StringBuilder source =
        new StringBuilder("package wide; import dev.colonnade.*; public class Types {");
    for (int i = 0; i < TYPES; i++) {
      source.append("@Component public record " + name(i) + "() {}");
    }
    for (int i : PROBED) {
      source.append(query("With" + i, "with = " + name(i) + ".class"));
      source.append(query("Without" + i, "without = " + name(i) + ".class"));
    }
    source.append(query("Either", "anyOf = {T064.class, T256.class}"));
    source.append(
        IntStream.range(0, TYPES)
            .mapToObj(i -> name(i) + ".class")
            .collect(Collectors.joining(",", "@Schema({", "}) public interface Wide {}}")));
    Path file = Files.writeString(folder.resolve("Types.java"), source);

    String classPath = System.getProperty("java.class.path");
    // A compiler of its own, with the quick JIT alone, leaves this JVM's heap and cores alone.
    Process javac =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC",
                "-cp",
                classPath,
                "-processorpath",
                classPath,
                "-d",
                folder.toString(),
                file.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(javac.getInputStream().readAllBytes(), UTF_8);

    assertThat(javac.waitFor()).as("%s", output).isZero();
    loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, World.class.getClassLoader());
  }

  @AfterAll
  static void closeLoader() throws IOException {
    loader.close();
  }

  @BeforeEach
  void createWorld() throws ReflectiveOperationException {
    world = (World) loader.loadClass("wide.WideWorld").getMethod("create").invoke(null);
    types = world.componentTypes();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void highNumberedTypesMatchOnlyThemselves(boolean recorded) throws ReflectiveOperationException {
    Changes changes = recorded ? world.commands() : world;
    List<Entity> entities = IntStream.range(0, TYPES).mapToObj(i -> spawn(changes, i)).toList();
    world.apply();

    for (int i : PROBED) {
      assertThat(newQuery("With" + i).entities()).containsExactly(entities.get(i));
      assertThat(newQuery("Without" + i).entities())
          .hasSize(TYPES - 1)
          .doesNotContain(entities.get(i));
    }
    assertThat(newQuery("Either").entities())
        .containsExactlyInAnyOrder(entities.get(64), entities.get(256));
  }

  @Test
  void oneEntityCanHaveEveryType() throws ReflectiveOperationException {
    Entity entity = spawn(world, IntStream.range(0, TYPES).toArray());
    world.remove(entity, types.get(256));
    world.sync();

    assertThat(types).filteredOn(type -> !world.has(entity, type)).containsExactly(types.get(256));
    assertThat(newQuery("Without256").contains(entity)).isTrue();
  }

  /** These pairs collide under sums, exclusive ors, Long.hashCode and powers of 31 alike. */
  @Test
  void componentSetsWhoseHashesAreEqualAreDifferentArchetypes() {
    Map<Entity, List<ComponentType<?>>> pairs = new LinkedHashMap<>();
    for (int a = 0; a < 72; a++) {
      for (int b = a + 1; b < 72; b++) {
        pairs.put(spawn(world, b, a), List.of(types.get(a), types.get(b)));
      }
    }
    world.sync();

    assertThat(world.tables()).filteredOn(table -> table.rows() > 0).hasSize(pairs.size());
    assertThat(pairs.keySet())
        .allMatch(
            entity ->
                types.stream()
                    .filter(type -> world.has(entity, type))
                    .toList()
                    .equals(pairs.get(entity)));
  }

  private Entity spawn(Changes changes, int... typeNumbers) {
    Entity entity = changes.spawn();
    Arrays.stream(typeNumbers).forEach(number -> addTag(changes, entity, types.get(number)));
    return entity;
  }

  private static <T> void addTag(Changes changes, Entity entity, ComponentType<T> type) {
    try {
      changes.add(entity, type, type.recordClass().getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type.name(), e);
    }
  }

  private EntityQuery newQuery(String name) throws ReflectiveOperationException {
    return (EntityQuery)
        loader.loadClass("wide." + name + "Query").getConstructor(World.class).newInstance(world);
  }

  private static String query(String name, String filter) {
    return "@Query(" + filter + ") public interface " + name + " { Entity entity(); }";
  }

  private static String name(int number) {
    return String.format(Locale.ROOT, "T%03d", number);
  }
}
