package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.Allocations;
import dev.colonnade.tests.fixture.GameChanges;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.HealthView;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.PositionRef;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Uses only calls that return no record and take none made per row, so that the results hold
 * without the JIT's escape analysis.
 */
class AllocationTest extends WorldFixture {
  private static final int COUNT = 20_000;

  static final class Drift {
    @ForEach
    static void move(PositionRef position, HealthView health, Time time) {
      position.x(position.x() + (float) health.points() * time.delta());
    }

    @ForEach(parallel = true)
    static void fire(HealthView health, GameCommands commands) {
      commands.spawnMany(1, BULLET);
    }
  }

  private final List<Entity> units = units(COUNT);
  private final MoverQuery bullets = new MoverQuery(world);

  @Test
  void walking() {
    Iterable<Living> sorted = living.sortedBy(row -> row.health().points() % 100);
    Iterable<Living> parentsFirst = living.parentsFirst();
    assertNothingPerEntity(
        () -> {
          for (Iterable<Living> walk : List.of(living, sorted, parentsFirst)) {
            walk.forEach(row -> row.health().points(row.health().points() + 1));
          }
        });
  }

  @Test
  void runningSystemsThatRecord() {
    try (Schedule schedule = Schedule.of(world, DriftSystems.move(), DriftSystems.fire())) {
      assertNothingPerEntity(
          () -> {
            schedule.tick(1);
            world.destroy(bullets);
          });
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void changingEachEntity(boolean recorded) {
    GameChanges x = recorded ? world.commands() : world;
    assertNothingPerEntity(
        () -> {
          units.forEach(unit -> x.add(unit, BULLET.velocity()));
          world.apply();
          units.forEach(x::removeVelocity);
          world.apply();
        });
  }

  @Test
  void changingAWholeQueryAndItsEnableBits() {
    assertNothingPerEntity(
        () -> {
          world.add(living, new Stunned(1));
          units.forEach(unit -> world.setStunnedEnabled(unit, false));
          world.removeStunned(living);
        });
  }

  @Test
  void attachingAndDetaching() {
    Entity parent = world.spawn();

    assertNothingPerEntity(
        () -> {
          units.forEach(unit -> world.attach(unit, parent));
          world.sync();

          units.forEach(world::detach);
          world.sync();
        });
  }

  /** Each call returns a handle, so the prefab is large and the calls are few. */
  @ParameterizedTest
  @CsvSource({"false, 100", "true, 100", "false, 2000", "true, 2000"})
  void instantiating(boolean recorded, int size) {
    GameChanges x = recorded ? world.commands() : world;
    Entity root = units.get(0);
    for (Entity child : units.subList(1, size)) {
      world.attach(child, root);
      world.addFollows(child, root);
      world.addMaterial(child, "wood " + child.index() % 2);
    }
    EntityPrefab prefab = world.capture(root);
    Checkpoint start = world.checkpoint();

    assertNothingPerEntity(
        () -> {
          for (int made = 0; made < COUNT; made += size) {
            x.instantiate(prefab);
          }
          world.apply();
          world.restore(start);
        });
  }

  @Test
  void refillingSnapshotsAndCheckpoints() {
    LivingQuery.Snapshot snapshot = living.snapshot();
    Checkpoint checkpoint = world.checkpoint();
    assertNothingPerEntity(
        () -> {
          living.snapshot(snapshot);
          world.checkpointInto(checkpoint);
          world.restore(checkpoint);
        });
  }

  @Test
  void refillingACheckpointWhileSpawnsAreWaiting() {
    world.commands().spawnMany(COUNT, BULLET);
    Checkpoint checkpoint = world.checkpoint();
    assertNothingPerEntity(() -> world.checkpointInto(checkpoint));
  }

  private static void assertNothingPerEntity(Runnable tick) {
    for (int warming = 0; warming < 4; warming++) {
      tick.run();
    }
    assertThat(Allocations.during(tick)).as("bytes for %d entities", COUNT).isLessThan(COUNT / 2);
  }
}
