package dev.colonnade.tests.manual.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.WorldEvent;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Position;
import org.junit.jupiter.api.Test;

class LootChainTest {
  @Component
  record Attack(Entity target, int damage) {}

  @Component
  record Gold(int coins) {}

  @Bundle
  record Monster(Position position, Health health, Gold gold) {}

  @Bundle
  record Loot(Position position, Gold gold) {}

  @Query
  interface Treasure {
    Position position();

    Gold gold();
  }

  @Schema({Attack.class, Monster.class, Loot.class, Hit.class, Died.class})
  interface Dungeon {}

  // @start region=loot-events
  @WorldEvent
  record Hit(Entity target, int amount) {}

  @WorldEvent
  record Died(Position position, Gold gold) {}

  @ForEach(parallel = true)
  static void strike(Attack attack, DungeonCommands commands) {
    commands.emitHit(attack.target(), attack.damage());
  }

  // @end

  @Test
  void monsterThatThreeHeroesHitDropsItsLootOnceInTheSameTick() {
    DungeonWorld world = DungeonWorld.create();
    // @start region=loot-hooks
    world.onEmitHit(
        hit -> {
          Entity target = hit.target();
          if (!world.hasHealth(target)) {
            return; // An earlier hit has killed it.
          }
          int left = world.getHealth(target).points() - hit.amount();
          world.setHealth(target, left);
          if (left <= 0) {
            world.emit(new Died(world.getPosition(target), world.getGold(target)));
            world.destroy(target);
          }
        });
    world.onEmitDied(died -> world.spawn(new Loot(died.position(), died.gold())));
    // @end
    Entity troll = world.spawn(new Monster(new Position(3, 4), new Health(10), new Gold(25)));
    for (int hero = 0; hero < 3; hero++) {
      world.addAttack(world.spawn(), troll, 6);
    }

    try (Schedule schedule = Schedule.of(world, LootChainTestSystems.strike())) {
      schedule.tick(1);
    }

    TreasureQuery treasure = new TreasureQuery(world);
    assertThat(world.isAlive(troll)).isFalse();
    assertThat(treasure.count()).isOne();
    assertThat(treasure.first().position()).isEqualTo(new Position(3, 4));
    assertThat(treasure.first().gold()).isEqualTo(new Gold(25));
  }
}
