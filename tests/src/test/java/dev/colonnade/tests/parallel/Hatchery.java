package dev.colonnade.tests.parallel;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.Follows;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Unit;

/**
 * A simulation whose parallel systems instantiate prefabs of several sizes. Its choices depend on
 * handles, so a handle that differs between two runs spreads to the values.
 */
final class Hatchery {
  private final EntityPrefab egg;
  private final EntityPrefab brood;
  private final EntityPrefab swarm;

  private Hatchery(GameWorld world) {
    egg = family(world, 1);
    brood = family(world, 4);
    // Larger than the block of handles that a partition starts with.
    swarm = family(world, 300);
  }

  /** Adds a few families to a world, and returns a schedule that copies them. */
  static Schedule.Builder schedule(GameWorld world) {
    Hatchery hatchery = new Hatchery(world);
    return Schedule.builder(world)
        .add(HatcherySystems.lay(hatchery), HatcherySystems.settle(hatchery))
        .fence()
        .add(HatcherySystems.perish());
  }

  @ForEach(parallel = true)
  void lay(Entity entity, Health health, KeyedRandom random, GameCommands commands) {
    int roll = random.nextInt(2_000);
    if (roll < 100) {
      commands.addLikes(entity, commands.instantiate(egg.with(new Follows(entity))), roll);
    } else if (roll < 160) {
      for (Entity member : commands.instantiate(brood, new EntityList())) {
        commands.addHealth(member, health.points() + member.index() % 3);
      }
    } else if (roll < 200) {
      commands.spawn(Unit.of(roll));
    } else if (roll == 200) {
      commands.instantiate(swarm);
    }
  }

  @Run(parallel = true)
  void settle(Time time, GameCommands commands) {
    commands.instantiate(brood.with(new Material("clay " + time.tickCount() % 2)));
  }

  @ForEach(parallel = true, with = Health.class)
  static void perish(Entity entity, KeyedRandom random, GameCommands commands) {
    if (random.nextInt(5) == 0) {
      commands.destroy(entity);
    }
  }

  private static EntityPrefab family(GameWorld world, int size) {
    Entity parent = world.spawn(Unit.of(size));
    for (int i = 1; i < size; i++) {
      Entity child = world.spawn(Unit.of(i));
      world.attach(child, parent);
      world.addFollows(child, parent);
      world.addTargeting(parent, child, (float) i);
      world.addStunned(child, i);
      world.setStunnedEnabled(child, i % 2 == 0);
    }
    return world.capture(parent);
  }
}
