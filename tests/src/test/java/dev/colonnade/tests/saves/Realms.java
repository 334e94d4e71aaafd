package dev.colonnade.tests.saves;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Schedule;
import dev.colonnade.World;
import dev.colonnade.tests.saves.Realm.Bag;
import dev.colonnade.tests.saves.Realm.Every;
import dev.colonnade.tests.saves.Realm.Mood;
import dev.colonnade.tests.saves.Realm.Pair;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Builds, saves and reads the worlds of these tests. */
final class Realms {
  static final Every EXTREMES =
      new Every(
          true,
          Byte.MIN_VALUE,
          new Pair(Short.MIN_VALUE, Short.MAX_VALUE),
          Character.MAX_VALUE,
          Integer.MIN_VALUE,
          Long.MAX_VALUE,
          Mood.SULKING);
  static final String ODD_TEXT = "a\0é漢😀" + (char) 0xD800;

  private Realms() {}

  /** The world of the checked-in save, which uses every feature and nothing transient. */
  static RealmWorld small() {
    RealmWorld world = RealmWorld.create();
    Entity king = world.spawn();
    Entity gone = world.spawn();
    Entity knight = world.spawn();
    Entity squire = world.spawn();
    Entity dragon = world.spawn();
    world.spawn();
    world.destroy(gone);
    world.add(king, EXTREMES);
    world.addLabel(king, ODD_TEXT, 7);
    world.addTeam(dragon, "wild", dragon);
    world.addTeam(king, "crown", king);
    world.addTeam(knight, "crown", king);
    world.addSpot(knight, -0f, Double.NaN);
    world.addAim(knight, dragon);
    world.addAim(squire, gone);
    world.addLabel(squire, null, 7);
    world.add(knight, new Bag(List.of("sword", "rope")));
    world.add(squire, new Bag(null));
    world.addBoss(dragon);
    world.addAsleep(dragon, 100);
    world.setAsleepEnabled(dragon, false);
    world.addAsleep(squire, 2);
    world.attach(squire, king);
    world.attach(knight, king);
    world.addKnows(squire, dragon, 1, knight);
    world.addKnows(king, knight, 20, Entity.NONE);
    world.addKnows(king, dragon, 5, gone);
    world.addKnows(king, king, 50, king);
    world.addHunts(knight, dragon, "glory");
    world.setRules(9, "Saga", knight);
    tick(world);
    return world;
  }

  static void tick(World world) {
    try (Schedule schedule = Schedule.of(world)) {
      schedule.tick(0.25f);
    }
  }

  /**
   * Makes seeded changes of every saved kind, whose outcome depends on all of the world's state.
   */
  static RealmWorld play(RealmWorld world, long seed, int steps) {
    Random random = new Random(seed);
    EntityList all = new ResidentQuery(world).entities();
    for (int step = 0; step < steps; step++) {
      Entity spawned = world.spawn();
      all.add(spawned);
      Entity one = all.get(random.nextInt(all.size()));
      Entity other = all.get(random.nextInt(all.size()));
      if (world.isAlive(one) && world.isAlive(other)) {
        change(world, one, other, random);
      }
      if (random.nextInt(50) == 0) {
        world.sync();
      }
    }
    return world;
  }

  static byte[] save(World world) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    world.save(bytes);
    return bytes.toByteArray();
  }

  static InputStream in(byte[] save) {
    return new ByteArrayInputStream(save);
  }

  static RealmWorld load(byte[] save) throws IOException {
    RealmWorld world = RealmWorld.create();
    world.load(in(save));
    return world;
  }

  /** All that a user can read of a world, in walk order, found without checksum, diff or save. */
  static List<String> dump(RealmWorld world) {
    world.sync();
    List<String> lines = new ArrayList<>(List.of(world.time() + " " + world.getRules()));
    new ResidentQuery(world).entities().forEach(entity -> lines.add(world.describe(entity)));
    return lines;
  }

  private static void change(RealmWorld world, Entity one, Entity other, Random random) {
    int number = random.nextInt(1000);
    switch (random.nextInt(12)) {
      case 0 -> world.destroy(one);
      case 1 -> world.addSpot(one, random.nextFloat(), random.nextDouble());
      case 2 -> world.add(one, EXTREMES);
      case 3 -> world.addLabel(one, ODD_TEXT + number, 7);
      case 4 -> world.addAim(one, other);
      case 5 -> world.add(one, new Bag(List.of("item " + number)));
      case 6 -> {
        world.addAsleep(one, number);
        world.setAsleepEnabled(one, random.nextBoolean());
      }
      case 7 -> world.addTeam(one, "team " + number % 5, Entity.NONE);
      case 8 -> world.addKnows(one, other, number, one);
      case 9 -> world.addHunts(one, other, "reason " + number);
      case 10 -> world.knowsTargets(one).forEach(target -> world.removeKnows(one, target));
      default -> {
        if (one.index() > other.index()) {
          world.attach(one, other);
        }
      }
    }
  }
}
