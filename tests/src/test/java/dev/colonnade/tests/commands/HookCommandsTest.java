package dev.colonnade.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.WorldFixture;
import org.junit.jupiter.api.Test;

/** What hooks record in the default buffer during an apply, and how it is counted. */
class HookCommandsTest extends WorldFixture {
  private final GameCommands commands = world.commands();

  @Test
  void aHooksSkippedCommandIsCountedWithTheBatchThatCausedIt() {
    Entity dead = deadEntity();
    world.onAddFrozen((entity, frozen) -> commands.addHealth(dead, 1));
    commands.addHealth(dead, 1);
    commands.addFrozen(unit(1));

    world.apply();

    assertThat(commands.stats().skippedCount()).isEqualTo(2);
  }

  @Test
  void inTheApplyOfAnotherBufferItIsCountedAlone() {
    Entity dead = deadEntity();
    commands.addHealth(dead, 1);
    commands.addHealth(dead, 2);
    world.apply();
    world.onAddFrozen((entity, frozen) -> commands.addHealth(dead, 1));
    GameCommands other = world.createCommands();
    other.addFrozen(unit(1));

    world.apply(other);

    assertThat(commands.stats().skippedCount()).isEqualTo(1);
  }

  @Test
  void aHookCanDiscardWhatItRecorded() {
    Entity unit = unit(1);
    world.onAddFrozen(
        (entity, frozen) -> {
          commands.destroy(entity);
          commands.discard();
        });
    commands.addFrozen(unit);

    world.apply();

    assertThat(world.isAlive(unit)).isTrue();
  }

  @Test
  void theCountersPrintThemselves() {
    commands.spawnMany(3, BULLET);

    assertThat(commands.stats().toString()).contains("count=3", "pendingEntities=3");
  }
}
