package dev.colonnade.benchmarks.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.Component;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** The data of this package's program. */
@Schema({Level.Spot.class, Level.Life.class, Level.Look.class, Level.Guards.class})
interface Level {
  enum Team {
    RED,
    BLUE
  }

  @Component
  record Spot(float x, float y) {}

  @Component
  record Life(int points, int most) {}

  @Component
  record Look(String sprite, Team team) {}

  @Relation(exclusive = true)
  record Guards(int range) {}

  /**
   * {@return a scene whose entities have three components each} Of every ten, three extend a
   * prefab, one has an id, and one has an edge to a random id.
   */
  static byte[] file(int entities) {
    SplittableRandom random = new SplittableRandom(1);
    return fileOf(entities, i -> extra(i, random.nextInt(entities / 10)) + components(i, random));
  }

  /** {@return a scene in which each entity extends a prefab, and overrides one component} */
  static byte[] fileOfInstances(int entities) {
    SplittableRandom random = new SplittableRandom(1);
    return fileOf(entities, i -> "'extends': 'orc', 'components': {" + spot(random) + "}");
  }

  private static byte[] fileOf(int entities, IntFunction<String> entity) {
    StringJoiner text =
        new StringJoiner(
            ",\n",
            """
            {'prefabs': {'orc': {'components': {
              'Spot': {}, 'Life': {'points': 9, 'most': 9}, 'Look': {'sprite': 'orc'}}}},
            'entities': [
            """,
            "]}");
    for (int i = 0; i < entities; i++) {
      text.add("{" + entity.apply(i) + "}");
    }
    return text.toString().replace('\'', '"').getBytes(UTF_8);
  }

  private static String extra(int entity, int target) {
    return switch (entity % 10) {
      case 0 -> "'id': 'e" + entity / 10 + "', ";
      case 1 -> "'relations': {'Guards': [{'target': 'e" + target + "', 'value': {'range': 4}}]}, ";
      default -> "";
    };
  }

  private static String components(int entity, SplittableRandom random) {
    String spot = spot(random);
    if (entity % 10 >= 7) {
      return "'extends': 'orc', 'components': {" + spot + ", 'Life': {'points': 5}}";
    }
    String life = "'Life': {'points': " + random.nextInt(500) + ", 'most': 500}";
    String look = "'Look': {'sprite': 'tile" + random.nextInt(50) + "', 'team': 'BLUE'}";
    return "'components': {" + spot + ", " + life + ", " + look + "}";
  }

  private static String spot(SplittableRandom random) {
    return "'Spot': {'x': " + coordinate(random) + ", 'y': " + coordinate(random) + "}";
  }

  private static float coordinate(SplittableRandom random) {
    return random.nextInt(100_000) / 100f;
  }
}
