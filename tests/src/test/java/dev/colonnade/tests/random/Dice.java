package dev.colonnade.tests.random;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.HealthView;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Generated systems that hand their generator to a test. All have one name, so they draw alike. */
record Dice(BiConsumer<Entity, KeyedRandom> body) {
  static final String NAME = "dice";

  static SystemTask once(Consumer<KeyedRandom> body) {
    return DiceSystems.run(new Dice((none, random) -> body.accept(random))).named(NAME);
  }

  static SystemTask forEach(BiConsumer<Entity, KeyedRandom> body) {
    return DiceSystems.serial(new Dice(body)).named(NAME);
  }

  static SystemTask forEachInParallel(BiConsumer<Entity, KeyedRandom> body) {
    return DiceSystems.parallel(new Dice(body)).named(NAME);
  }

  static SystemTask forEachTakingTheWorld(BiConsumer<Entity, KeyedRandom> body) {
    return DiceSystems.onWorld(new Dice(body)).named(NAME);
  }

  /** Calls the body with each of two parameters. */
  static SystemTask forEachWithTwo(BiConsumer<Entity, KeyedRandom> body) {
    return DiceSystems.two(new Dice(body)).named(NAME);
  }

  @Run
  void run(KeyedRandom random) {
    body.accept(Entity.NONE, random);
  }

  @ForEach
  void serial(Entity entity, HealthView health, KeyedRandom random) {
    body.accept(entity, random);
  }

  @ForEach(parallel = true)
  void parallel(KeyedRandom random, Entity entity, HealthView health) {
    body.accept(entity, random);
  }

  @ForEach
  void onWorld(Entity entity, HealthView health, KeyedRandom random, GameWorld world) {
    body.accept(entity, random);
  }

  @ForEach
  void two(KeyedRandom first, Entity entity, HealthView health, KeyedRandom second) {
    body.accept(entity, first);
    body.accept(entity, second);
  }
}
