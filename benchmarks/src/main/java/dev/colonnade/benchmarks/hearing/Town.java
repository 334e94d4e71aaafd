package dev.colonnade.benchmarks.hearing;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.IndexKey;
import dev.colonnade.Schema;
import dev.colonnade.WorldEvent;
import java.util.SplittableRandom;

/** The data of this package's programs. */
@Schema({
  Town.Citizen.class,
  Town.Armed.class,
  Town.Hungry.class,
  Town.Rich.class,
  Town.Account.class,
  Town.Login.class,
  Town.Hit.class
})
interface Town {
  int SIZE = 100_000;
  float DELTA = 1 / 60f;

  @Component
  record Place(float x, float y) {}

  @Component
  record Health(int points, int most) {}

  /** Something happens to a citizen in one tick of 100, whose number ends in its phase. */
  @Component
  record Fate(int phase) {}

  @Component
  record Armed() {}

  @Component
  record Hungry() {}

  @Component
  record Rich() {}

  @Component
  record Account(@IndexKey long id, int credit) {}

  @Component
  record Login(@IndexKey String name) {}

  @WorldEvent
  record Hit(Entity target, int amount) {}

  @Bundle
  record Citizen(Place place, Health health, Fate fate) {}

  /** {@return a world whose citizens three random tags spread over 8 tables} */
  static TownWorld settled(int citizens) {
    TownWorld world = TownWorld.create();
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < citizens; i++) {
      Fate fate = new Fate(random.nextInt(100));
      Entity citizen = world.spawn(new Citizen(new Place(i, 0), new Health(100, 100), fate));
      if (random.nextBoolean()) {
        world.add(citizen, new Armed());
      }
      if (random.nextBoolean()) {
        world.add(citizen, new Hungry());
      }
      if (random.nextBoolean()) {
        world.add(citizen, new Rich());
      }
    }
    world.sync();
    return world;
  }
}
