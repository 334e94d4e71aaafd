package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import org.junit.jupiter.api.Test;

/** The code of docs/systems.md. */
class SystemsPageTest {
  @Test
  void aRolledBackTickDrawsTheSameNumbers() {
    GameWorld world = GameWorld.create();
    Entity missile = world.spawn(Data.missile(0, 0));
    Checkpoint before = world.checkpoint();
    // @start region=seed
    Schedule schedule = Schedule.builder(world).add(ShapesSystems.wobble()).seed(42).build();
    // @end
    schedule.tick(1);
    float speed = world.getVelocity(missile).x();
    world.restore(before);
    schedule.tick(1);

    assertThat(world.getVelocity(missile).x()).isEqualTo(speed).isNotZero();
  }

  @Test
  void parallelSystemReachesEveryEntity() {
    GameWorld world = GameWorld.create();
    world.spawnMany(2_000, Data.missile(0, 0));
    // @start region=workers
    Schedule schedule = Schedule.builder(world).add(ShapesSystems.fall()).workers(4).build();
    // @end

    try (schedule) {
      schedule.tick(0.5f);
    }

    assertThat(new MoverQuery(world).entities())
        .hasSize(2_000)
        .allMatch(missile -> world.getVelocity(missile).y() == -5);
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
