package dev.colonnade.tests.growth;

import dev.colonnade.Component;
import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Unit;
import java.util.List;
import java.util.Random;

/** Entities that switch many tags at random, and so hardly ever meet a table twice. */
final class TagChurn {
  static final int ENTITIES = 1000;

  @Component
  record Tag0() {}

  @Component
  record Tag1() {}

  @Component
  record Tag2() {}

  @Component
  record Tag3() {}

  @Component
  record Tag4() {}

  @Component
  record Tag5() {}

  @Component
  record Tag6() {}

  @Component
  record Tag7() {}

  @Component
  record Tag8() {}

  @Component
  record Tag9() {}

  @Component
  record Tag10() {}

  @Component
  record Tag11() {}

  @Component
  record Tag12() {}

  @Component
  record Tag13() {}

  @Component
  record Tag14() {}

  @Component
  record Tag15() {}

  @Component
  record Tag16() {}

  @Component
  record Tag17() {}

  @Component
  record Tag18() {}

  @Component
  record Tag19() {}

  @Schema({
    Tag0.class,
    Tag1.class,
    Tag2.class,
    Tag3.class,
    Tag4.class,
    Tag5.class,
    Tag6.class,
    Tag7.class,
    Tag8.class,
    Tag9.class,
    Tag10.class,
    Tag11.class,
    Tag12.class,
    Tag13.class,
    Tag14.class,
    Tag15.class,
    Tag16.class,
    Tag17.class,
    Tag18.class,
    Tag19.class,
    Unit.class
  })
  interface Statuses {}

  private static final List<Record> TAGS =
      List.of(
          new Tag0(),
          new Tag1(),
          new Tag2(),
          new Tag3(),
          new Tag4(),
          new Tag5(),
          new Tag6(),
          new Tag7(),
          new Tag8(),
          new Tag9(),
          new Tag10(),
          new Tag11(),
          new Tag12(),
          new Tag13(),
          new Tag14(),
          new Tag15(),
          new Tag16(),
          new Tag17(),
          new Tag18(),
          new Tag19());

  final StatusesWorld world = StatusesWorld.create();
  private final LivingQuery living = new LivingQuery(world);
  private final EntityList units = new EntityList();
  private final Random random = new Random(1);

  TagChurn() {
    world.spawnMany(ENTITIES, Unit.of(0), units);
  }

  void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      for (int i = 0; i < 200; i++) {
        Record tag = TAGS.get(random.nextInt(TAGS.size()));
        toggle(units.get(random.nextInt(ENTITIES)), typeOf(tag), tag);
      }
      world.sync();
      living.forEach(unit -> unit.health().points(unit.health().points() + 1));
    }
  }

  private ComponentType<?> typeOf(Record tag) {
    return world.componentTypes().stream()
        .filter(type -> type.recordClass() == tag.getClass())
        .findFirst()
        .orElseThrow();
  }

  private <T> void toggle(Entity unit, ComponentType<T> type, Record tag) {
    if (world.has(unit, type)) {
      world.remove(unit, type);
    } else {
      world.add(unit, type, type.recordClass().cast(tag));
    }
  }
}
