package dev.colonnade.json.writing;

import static dev.colonnade.json.writing.Texts.spawned;
import static dev.colonnade.json.writing.Texts.written;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicType.Kind;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RoundTripTest {
  private static final long[] SEEDS =
      LongStream.range(0, 60).map(n -> n + 1_000 * Long.getLong("model.seed", 0)).toArray();

  @Test
  void aRandomWorldReadsBackWithItsValuesEdgesAndEnableBitsAndThenWritesTheSameText()
      throws IOException {
    int withDeepChildren = 0;
    for (long seed : SEEDS) {
      ZooWorld world = RandomZoo.of(seed);
      String text = written(world);

      ZooWorld copy = spawned(text, ZooWorld.create());

      assertThat(factsOf(copy)).as("seed %d", seed).isEqualTo(factsOf(world));
      assertThat(written(copy)).as("seed %d", seed).isEqualTo(text);
      withDeepChildren += text.contains("\"ChildOf\"") ? 1 : 0;
    }
    assertThat(withDeepChildren).isPositive();
  }

  @Test
  void aRandomSelectionReadsBackAsTheWorldWouldBeWithoutTheOthersAndItsSingletons()
      throws IOException {
    for (long seed : SEEDS) {
      ZooWorld world = RandomZoo.of(seed);
      List<Entity> all = new ArrayList<>();
      entitiesOf(world).forEach(all::add);
      Random random = new Random(seed);
      Collections.shuffle(all, random);
      int count = random.nextInt(all.size() + 1);

      ZooWorld copy = spawned(written(world, all.subList(0, count)), ZooWorld.create());

      // Detached first, so that no cascade reaches a selected child.
      for (Entity other : all.subList(count, all.size())) {
        world.childrenOf(other).forEach(world::detach);
        world.destroy(other);
      }
      Map<String, Object> left = factsOf(world);
      left.putAll(factsOf(ZooWorld.create()));
      assertThat(factsOf(copy)).as("seed %d", seed).isEqualTo(left);
    }
  }

  @Test
  void changingOneValueOfARandomWorldChangesOneLine() throws IOException {
    for (long seed : Arrays.copyOf(SEEDS, 10)) {
      ZooWorld world = RandomZoo.of(seed);
      List<String> before = written(world).lines().toList();

      world.setTag(entitiesOf(world).get(0), -1);
      List<String> after = written(world).lines().toList();

      assertThat(after).hasSameSizeAs(before);
      assertThat(IntStream.range(0, after.size()).filter(i -> !after.get(i).equals(before.get(i))))
          .as("seed %d", seed)
          .hasSize(1);
    }
  }

  @Test
  void aComponentThatMovesAnEntityToAnotherTableAddsOneLineAndMovesNone() throws IOException {
    for (long seed : Arrays.copyOf(SEEDS, 10)) {
      ZooWorld world = RandomZoo.of(seed);
      String before = written(world);

      world.addHostile(entitiesOf(world).get(0));
      world.sync();

      assertThat(written(world).replaceFirst(" *\"Hostile\": \\{},\n", ""))
          .as("seed %d", seed)
          .isEqualTo(before);
    }
  }

  @Test
  void aHierarchyAHundredThousandDeepReadsBackWithItsChildrenInOrder() throws IOException {
    ZooWorld world = ZooWorld.create();
    // From the leaf up, so that no handle is in the file's order.
    Entity below = tagged(world, 0);
    for (int level = 1; level < 100_000; level++) {
      Entity parent = tagged(world, level);
      if (level < 100) {
        world.attach(tagged(world, -level), parent);
      }
      world.attach(below, parent);
      below = parent;
    }

    ZooWorld copy = spawned(written(world), ZooWorld.create());

    Entity root = entitiesOf(copy).get(0);
    while (!copy.parentOf(root).equals(Entity.NONE)) {
      root = copy.parentOf(root);
    }
    assertThat(tagsOf(copy, copy.descendantsOf(root)))
        .isEqualTo(tagsOf(world, world.descendantsOf(below)));
  }

  private static Entity tagged(ZooWorld world, int tag) {
    Entity entity = world.spawn();
    world.addTag(entity, tag);
    return entity;
  }

  /** All that a scene keeps, with tags in place of handles. Boxed floats compare by their bits. */
  private static Map<String, Object> factsOf(ZooWorld world) {
    DynamicWorld data = DynamicWorld.of(world);
    Map<String, Object> facts = new TreeMap<>();
    for (DynamicType type : data.types()) {
      if (type.kind() == Kind.SINGLETON) {
        facts.put(type.name(), fieldsOf(world, data.getSingleton(type)));
      }
    }
    for (Entity entity : entitiesOf(world)) {
      String name = tagOf(world, entity);
      facts.put(name + " children", tagsOf(world, world.childrenOf(entity)));
      for (DynamicType type : data.typesOf(entity)) {
        List<Object> fact = new ArrayList<>();
        if (type.kind() == Kind.RELATION) {
          for (Entity target : data.targets(entity, type)) {
            fact.add(tagOf(world, target));
            fact.add(fieldsOf(world, data.getEdge(entity, target, type)));
          }
        } else {
          fact.add(data.isEnabled(entity, type));
          fact.add(fieldsOf(world, data.get(entity, type)));
        }
        facts.put(name + " " + type.name(), fact);
      }
    }
    return facts;
  }

  private static List<Object> fieldsOf(ZooWorld world, DynamicValue value) {
    return value.type().fields().stream()
        .map(value::get)
        .map(field -> field instanceof Entity entity ? tagOf(world, entity) : field)
        .toList();
  }

  private static List<String> tagsOf(ZooWorld world, EntityList entities) {
    List<String> tags = new ArrayList<>();
    entities.forEach(entity -> tags.add(tagOf(world, entity)));
    return tags;
  }

  private static String tagOf(ZooWorld world, Entity entity) {
    return world.isAlive(entity) ? "#" + world.getTag(entity).number() : "nobody";
  }

  private static EntityList entitiesOf(ZooWorld world) {
    return DynamicWorld.of(world).query(List.of(), List.of()).entities();
  }
}
