package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.LossLog;
import dev.colonnade.tests.manual.Data.Frozen;
import dev.colonnade.tests.manual.Data.Missile;
import dev.colonnade.tests.manual.Data.Position;
import dev.colonnade.tests.manual.Data.Velocity;
import org.junit.jupiter.api.Test;

/** The code of docs/entities-and-changes.md and docs/runtime-errors.md. */
class ChangesPageTest {
  private final GameWorld world = GameWorld.create();
  private final MoverQuery movers = new MoverQuery(world);
  private final Missile missile = Data.missile(0, 1);

  @Test
  void changesOnTheWorldShowAtOnce() {
    // @start region=world-changes
    Entity shot = world.spawn(new Missile(new Position(0, 0), new Velocity(1, 0)));
    world.addHealth(shot, 1);
    world.removeVelocity(shot);
    assertThat(world.hasVelocity(shot)).isFalse();
    world.destroy(shot);
    assertThat(world.isAlive(shot)).isFalse();
    // @end
  }

  @Test
  void recordedSpawnIsDeadUntilApplied() {
    // @start region=commands
    GameCommands commands = world.commands();
    Entity shot = commands.spawn(missile);
    commands.addHealth(shot, 1);
    assertThat(world.isAlive(shot)).isFalse();

    world.apply();
    assertThat(world.getHealth(shot).points()).isEqualTo(1);
    // @end
  }

  @Test
  void queryWideAddReachesEveryMatch() {
    // @start region=query-wide
    world.spawnMany(1000, missile);
    world.add(movers, new Frozen());
    assertThat(movers.isEmpty()).isTrue(); // Mover leaves out what is Frozen.
    // @end
    assertThat(world.entityCount()).isEqualTo(1000);
  }

  @Test
  void budgetDropsAndCountsWhatDoesNotFit() {
    try (LossLog log = new LossLog()) {
      // @start region=budget
      GameCommands inbox = world.createCommands(100);
      inbox.spawnMany(100, missile);
      assertThat(inbox.spawn(missile)).isEqualTo(Entity.NONE);

      world.apply(inbox);
      assertThat(inbox.stats().overflowCount()).isEqualTo(1);
      assertThat(inbox.stats().peakDepth()).isEqualTo(101);
      // @end
      assertThat(log.messages()).hasSize(1);
    }
  }

  @Test
  void refIsRefusedAfterASyncPoint() {
    Entity shot = world.spawn(missile);
    // @start region=stale-ref
    PositionRef position = world.positionRef(shot);
    world.sync();
    assertThatIllegalStateException().isThrownBy(() -> position.x(1));
    world.positionRef(shot).x(1); // Keep the handle, and look it up again.
    // @end
    assertThat(world.getPosition(shot).x()).isEqualTo(1);
  }
}
