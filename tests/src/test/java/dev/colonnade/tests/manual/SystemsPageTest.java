package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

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
}
