package dev.colonnade.meadow;

import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.meadow.Meadow.Brood;
import dev.colonnade.meadow.Meadow.Flower;
import dev.colonnade.meadow.Meadow.Kind;
import dev.colonnade.meadow.Meadow.Landmark;
import dev.colonnade.meadow.Meadow.Look;
import dev.colonnade.meadow.Meadow.Name;
import dev.colonnade.meadow.Meadow.Plant;
import dev.colonnade.meadow.Meadow.Position;
import dev.colonnade.meadow.Meadow.Vec2;
import dev.colonnade.meadow.Meadow.Weather;
import java.util.List;
import java.util.Locale;

/** Lays out a new meadow: a ring of hives, among patches of flowers. */
final class Landscape {
  private static final List<String> HIVES = List.of("Amber", "Bramble", "Cedar", "Dapple", "Elder");
  private static final List<Kind> FLOWERS = List.of(Kind.CLOVER, Kind.POPPY, Kind.LAVENDER);
  private static final int COMBS_PER_HIVE = 6;
  private static final int PATCHES = 15;
  private static final int FLOWERS_PER_PATCH = 55;
  private static final int WASPS = 6;
  private static final Position CENTRE = new Position(0, 0);

  /** In turns. Seeds that are this far apart fill a disc evenly, as in a sunflower. */
  private static final double GOLDEN_ANGLE = 0.381966;

  private Landscape() {}

  static MeadowWorld create(int bees) {
    MeadowWorld world = MeadowWorld.create();
    world.setBrood(new Brood(bees, world.getBrood().lifeTicks()));
    world.setWeather(new Weather(new Vec2(8, 0), 0.1f));
    KeyedRandom random = KeyedRandom.of(bees);
    for (int i = 0; i < HIVES.size(); i++) {
      buildHive(world, HIVES.get(i), around(CENTRE, (double) i / HIVES.size(), 230), random);
    }
    for (int i = 0; i < PATCHES; i++) {
      Position at = around(CENTRE, (double) i / PATCHES, i % 3 == 0 ? 560 : 470);
      sowPatch(world, i + 1, FLOWERS.get(i % FLOWERS.size()), at, random);
    }
    for (int i = 1; i <= WASPS; i++) {
      Entity wasp = world.spawn(new Landmark(new Name("Wasp " + i), CENTRE, new Look(Kind.WASP)));
      world.addFlight(wasp, 0, 0, 150);
      world.addWasp(wasp, Entity.NONE, 0);
    }
    return world;
  }

  private static void buildHive(
      MeadowWorld world, String name, Position centre, KeyedRandom random) {
    Look look = new Look(Kind.HIVE);
    Brood brood = world.getBrood();
    Entity hive = world.spawn(new Landmark(new Name(name + " hive"), centre, look));
    for (int i = 1; i <= COMBS_PER_HIVE; i++) {
      Position at = around(centre, (double) i / COMBS_PER_HIVE, 22);
      Entity comb = world.spawn(new Landmark(new Name(name + " comb " + i), at, look));
      world.addComb(comb, 0, Entity.NONE);
      world.attach(comb, hive);
      for (int left = brood.bees() / (HIVES.size() * COMBS_PER_HIVE); left > 0; left--) {
        Life.spawnBee(world, comb, at, random.nextInt(brood.lifeTicks()), random);
      }
    }
  }

  private static void sowPatch(
      MeadowWorld world, int number, Kind kind, Position centre, KeyedRandom random) {
    Name name = new Name("Patch " + number + ", " + kind.name().toLowerCase(Locale.ROOT));
    Entity patch = world.spawn(new Landmark(name, centre, new Look(kind)));
    for (int i = 1; i <= FLOWERS_PER_PATCH; i++) {
      Position at = around(centre, i * GOLDEN_ANGLE, 9 * Math.sqrt(i));
      world.attach(
          world.spawn(new Plant(at, new Look(kind), new Flower(random.nextFloat()))), patch);
    }
  }

  private static Position around(Position centre, double turns, double radius) {
    return new Position(
        centre.x() + (float) (radius * StrictMath.sin(2 * Math.PI * turns)),
        centre.y() + (float) (radius * StrictMath.cos(2 * Math.PI * turns)));
  }
}
