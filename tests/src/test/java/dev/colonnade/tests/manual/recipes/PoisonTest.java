package dev.colonnade.tests.manual.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.Health;
import org.junit.jupiter.api.Test;

class PoisonTest {
  @Component
  record Poison(int damage) {}

  @Bundle
  record Victim(Health health, Poison poison) {}

  @Schema(Victim.class)
  interface Swamp {}

  // @start region=testing-a-system
  @Test
  void poisonWoundsTheStrongAndKillsTheWeak() {
    SwampWorld world = SwampWorld.create();
    Entity troll = world.spawn(new Victim(new Health(10), new Poison(3)));
    Entity rat = world.spawn(new Victim(new Health(2), new Poison(3)));

    try (Schedule schedule = Schedule.of(world, AilmentsSystems.poison())) {
      schedule.tick(1);
    }

    assertThat(world.getHealth(troll)).isEqualTo(new Health(7));
    assertThat(world.isAlive(rat)).isFalse();
  }
  // @end
}
