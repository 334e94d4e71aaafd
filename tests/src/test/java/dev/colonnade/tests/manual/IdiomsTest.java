package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
import dev.colonnade.tests.manual.Data.Missile;
import dev.colonnade.tests.manual.Data.Mover;
import dev.colonnade.tests.manual.Data.Position;
import dev.colonnade.tests.manual.Data.Velocity;
import org.junit.jupiter.api.Test;

/** The forms that docs/performance.md recommends. The benchmarks measure their speed. */
class IdiomsTest {
  private final GameWorld world = GameWorld.create();
  private final MoverQuery movers = new MoverQuery(world);

  // @start region=fast-system
  @ForEach
  static void move(PositionRef p, VelocityView v, Time time) {
    p.set(p.x() + v.x() * time.delta(), p.y() + v.y() * time.delta());
  }

  // @end

  @Test
  void systemOnCursorsMovesEachRow() {
    Entity shot = world.spawn(Data.missile(1, 4));
    try (Schedule schedule = Schedule.of(world, IdiomsTestSystems.move())) {
      schedule.tick(0.5f);
    }
    assertThat(world.getPosition(shot)).isEqualTo(new Position(3, 0));
  }

  @Test
  void batchLoopWritesTheLiveArrays() {
    Entity shot = world.spawn(Data.missile(1, 4));
    float delta = 0.5f;
    // @start region=batch-loop
    for (MoverQuery.Batch batch : movers.batches()) {
      float[] x = batch.position().x();
      float[] speed = batch.velocity().x();
      for (int row = batch.from(), end = batch.to(); row < end; row++) {
        x[row] += speed[row] * delta;
      }
    }
    // @end
    assertThat(world.getPosition(shot)).isEqualTo(new Position(3, 0));
  }

  @Test
  void bundleMadeFromLocalsSpawnsWithItsValues() {
    GameCommands commands = world.commands();
    // @start region=spawn-from-locals
    Position position = new Position(1, 2);
    Velocity velocity = new Velocity(3, 4);
    Entity shot = commands.spawn(new Missile(position, velocity));
    // @end
    world.apply();
    assertThat(world.getVelocity(shot)).isEqualTo(velocity);
  }

  @Test
  void localBufferAppliesWhatAWalkRecorded() {
    world.spawn(Data.missile(-1, 0));
    Entity inside = world.spawn(Data.missile(1, 0));
    // @start region=local-buffer
    GameCommands local = world.createLocalCommands(); // Create it once, and reuse it.
    for (Mover m : movers) {
      if (m.position().x() < 0) {
        local.destroy(m.entity());
      }
    }
    world.apply(local);
    // @end
    assertThat(movers.entities()).containsExactly(inside);
  }
}
