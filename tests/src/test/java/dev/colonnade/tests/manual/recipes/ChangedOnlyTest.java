package dev.colonnade.tests.manual.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.PositionRef;
import dev.colonnade.tests.fixture.Velocity;
import org.junit.jupiter.api.Test;

class ChangedOnlyTest {
  @Component
  record Shade(float depth) {}

  @Bundle
  record Prop(Position position, Velocity velocity, Shade shade, Moved moved) {}

  @Schema(Prop.class)
  interface Stage {}

  @ForEach
  static void move(PositionRef position, Velocity velocity) {
    position.y(position.y() + velocity.y());
  }

  // @start region=moved-tag
  @Component(enableable = true)
  record Moved() {}

  @ForEach(with = Moved.class)
  static void relight(Entity entity, Position position, ShadeRef shade, StageCommands commands) {
    shade.depth(shadowAt(position));
    commands.setMovedEnabled(entity, false);
  }

  // @end

  private static float shadowAt(Position position) {
    return 2 * position.y();
  }

  private final StageWorld world = StageWorld.create();

  @Test
  void systemVisitsWhatIsNewAndThenOnlyWhatMovedInThatTick() {
    SystemTask move = ChangedOnlyTestSystems.move();
    SystemTask relight = ChangedOnlyTestSystems.relight();
    // @start region=moved-hook
    world.onChangePosition(
        (entity, old, position) -> {
          if (world.hasMoved(entity)) {
            world.setMovedEnabled(entity, true);
          }
        });
    Schedule schedule = Schedule.of(world, move, SystemTask.fence(), relight);
    // @end
    Entity rock = prop(0);
    Entity bird = prop(1);

    try (schedule) {
      schedule.tick(1);
      assertThat(world.getShade(rock).depth()).isEqualTo(20);

      world.setShade(rock, -1);
      schedule.tick(1);
      assertThat(world.getShade(rock).depth()).isEqualTo(-1);
      assertThat(world.getShade(bird).depth()).isEqualTo(24);
    }
  }

  @Test
  void tagsBitIsInTheChecksum() {
    Entity rock = prop(0);
    long enabled = world.checksum();

    world.setMovedEnabled(rock, false);

    assertThat(world.checksum()).isNotEqualTo(enabled);
  }

  private Entity prop(float speed) {
    return world.spawn(
        new Prop(new Position(0, 10), new Velocity(0, speed), new Shade(0), new Moved()));
  }
}
