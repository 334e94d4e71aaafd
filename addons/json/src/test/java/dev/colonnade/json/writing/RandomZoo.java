package dev.colonnade.json.writing;

import dev.colonnade.Entity;
import dev.colonnade.json.writing.Zoo.Bag;
import dev.colonnade.json.writing.Zoo.Body;
import dev.colonnade.json.writing.Zoo.Box;
import dev.colonnade.json.writing.Zoo.Item;
import dev.colonnade.json.writing.Zoo.Mood;
import dev.colonnade.json.writing.Zoo.Pair;
import dev.colonnade.json.writing.Zoo.Scalars;
import dev.colonnade.json.writing.Zoo.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Fills a world with awkward values, edges and hierarchies. Every entity has its own tag. */
final class RandomZoo {
  private static final List<Float> FLOATS =
      List.of(
          -0f,
          Float.NaN,
          Float.POSITIVE_INFINITY,
          Float.NEGATIVE_INFINITY,
          Float.MIN_VALUE,
          Float.MAX_VALUE,
          -Float.MAX_VALUE,
          // Parsing this one's digits as a double first gives the float beside it.
          Float.intBitsToFloat(0x15ae43fd));
  private static final List<Double> DOUBLES =
      List.of(-0d, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, Double.MAX_VALUE);
  private static final List<Long> LONGS = List.of(Long.MIN_VALUE, Long.MAX_VALUE, (1L << 53) + 1);
  private static final List<String> PIECES =
      List.of(
          "\"", "\\", "\n", "\r", "\0", "//", "/*", "NaN", "e1", "é", "雪", "😀", "\ud83d", "\ude00",
          "\ufeff", "\uffff", "\u2028");
  private static final List<String> KEYS = List.of("", "a/b~", "0", "\"\n\0", "雪😀");

  private final ZooWorld world = ZooWorld.create();
  private final List<Entity> handles = new ArrayList<>();
  private final Random random;

  private RandomZoo(long seed) {
    random = new Random(seed);
  }

  static ZooWorld of(long seed) {
    return new RandomZoo(seed).fill();
  }

  private ZooWorld fill() {
    for (int tag = random.nextInt(80); tag >= 0; tag--) {
      Entity entity = world.spawn();
      world.addTag(entity, tag);
      handles.add(entity);
      if (handles.size() > 1 && random.nextInt(6) == 0) {
        world.destroy(living());
      }
    }
    List<Entity> living = handles.stream().filter(world::isAlive).toList();
    living.forEach(this::addComponents);
    living.forEach(this::addEdges);
    world.setScore(number(), pick(handles));
    maybe(() -> world.setRules(1 + random.nextInt(9)));
    // Otherwise the latest changes are written before any sync point.
    maybe(world::sync);
    return world;
  }

  private void addComponents(Entity entity) {
    maybe(() -> world.add(entity, scalars()));
    maybe(() -> world.add(entity, bag()));
    maybe(() -> world.addMaterial(entity, pick(PIECES), random.nextInt(2)));
    maybe(() -> world.addLoot(entity, random.nextBoolean() ? null : some(this::text)));
    maybe(
        () -> {
          world.add(entity, new Body(vector(), new Box(vector(), vector()), random.nextInt()));
          world.setBodyEnabled(entity, random.nextBoolean());
        });
    maybe(
        () -> {
          world.addStunned(entity);
          world.setStunnedEnabled(entity, random.nextBoolean());
        });
  }

  private void addEdges(Entity source) {
    maybe(() -> world.addChases(source, living(), single(), pick(handles)));
    some(this::living).forEach(target -> world.addLikes(source, target));
    Entity parent = living();
    // Long chains pass the depth to which children are nested.
    while (random.nextInt(30) > 0 && !world.childrenOf(parent).isEmpty()) {
      parent = world.childrenOf(parent).get(0);
    }
    List<Entity> line = new ArrayList<>(List.of(parent));
    world.ancestorsOf(parent).forEach(line::add);
    if (random.nextInt(8) > 0 && !line.contains(source)) {
      world.attach(source, parent);
    }
  }

  private Scalars scalars() {
    return new Scalars(
        random.nextBoolean(),
        (byte) random.nextInt(),
        (short) random.nextInt(),
        random.nextBoolean() ? pick(PIECES).charAt(0) : (char) random.nextInt(),
        random.nextInt(),
        number(),
        single(),
        random.nextBoolean() ? pick(DOUBLES) : Double.longBitsToDouble(random.nextLong()),
        mood(),
        text(),
        random.nextInt(5) == 0 ? Entity.NONE : pick(handles));
  }

  private Bag bag() {
    Map<String, Long> prices = new HashMap<>();
    some(() -> pick(KEYS)).forEach(key -> prices.put(key, number()));
    Item item = new Item(text(), random.nextInt(), some(() -> new Item(text(), 1, null)));
    return new Bag(
        new HashSet<>(some(this::mood)), prices, new Pair<>(single(), some(this::single)), item);
  }

  private Vec2 vector() {
    return new Vec2(single(), single());
  }

  private float single() {
    return random.nextBoolean() ? pick(FLOATS) : Float.intBitsToFloat(random.nextInt());
  }

  private long number() {
    return random.nextBoolean() ? pick(LONGS) : random.nextLong();
  }

  private Mood mood() {
    return pick(List.of(Mood.values()));
  }

  /** Now and then long enough to cross the ends of Jackson's buffers. */
  private String text() {
    String text = String.join("", some(() -> pick(PIECES)));
    return random.nextInt(8) == 0 ? null : text.repeat(random.nextInt(100) == 0 ? 3_000 : 1);
  }

  private Entity living() {
    return pick(handles.stream().filter(world::isAlive).toList());
  }

  private <T> List<T> some(Supplier<T> values) {
    return Stream.generate(values).limit(random.nextInt(5)).toList();
  }

  private <T> T pick(List<T> values) {
    return values.get(random.nextInt(values.size()));
  }

  private void maybe(Runnable action) {
    if (random.nextBoolean()) {
      action.run();
    }
  }
}
