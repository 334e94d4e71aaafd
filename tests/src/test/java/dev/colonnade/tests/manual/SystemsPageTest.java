package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import org.junit.jupiter.api.Test;

/** The code of docs/systems.md. */
class SystemsPageTest {
  @Test
  void systemAfterAFenceSeesTheCommandsBeforeIt() {
    GameWorld world = GameWorld.create();
    world.addHealth(world.spawn(Data.missile(0, 0)), 1);
    world.addHealth(world.spawn(Data.missile(0, 0)), 2);
    Combat combat = new Combat();
    // @start region=schedule
    try (Schedule schedule =
        Schedule.builder(world)
            .add(CombatSystems.burn(), CombatSystems.bury())
            .fence()
            .add(CombatSystems.show(combat))
            .workers(4)
            .build()) {
      schedule.tick(1 / 60f);
    }
    // @end
    assertThat(combat.shown).containsExactly(1);
    assertThat(world.time().tickCount()).isEqualTo(1);
  }

  @Test
  void handleViewAndBatchSystemsRun() {
    GameWorld world = GameWorld.create();
    Entity dying = world.spawn(Data.missile(0, 0));
    world.addHealth(dying, 0);
    Entity flying = world.spawn(Data.missile(1, 4));
    try (Schedule schedule = Schedule.of(world, ShapesSystems.reap(), ShapesSystems.glide())) {
      schedule.tick(0.5f);
    }
    assertThat(world.isAlive(dying)).isFalse();
    assertThat(world.getPosition(flying).x()).isEqualTo(3);
  }
}
