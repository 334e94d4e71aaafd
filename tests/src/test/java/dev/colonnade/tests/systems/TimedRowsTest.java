package dev.colonnade.tests.systems;

import static dev.colonnade.SystemTask.fence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.Schedule.Timing;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.StunnedView;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.ThawedQuery;
import dev.colonnade.tests.fixture.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimedRowsTest extends ScheduleFixture {
  private static final int COUNT = 3_000;

  /** Each shape of system over the entities that are stunned. */
  static final class Shapes {
    @ForEach
    static void rows(StunnedView stunned) {}

    @ForEach(parallel = true)
    static void rowsInParallel(StunnedView stunned) {}

    @ForEach
    static void batches(DazedQuery.Batch batch) {}

    @ForEach(parallel = true)
    static void batchesInParallel(DazedQuery.Batch batch) {}
  }

  record Thawing(List<Entity> visited, Consumer<Entity> change) {
    @ForEach
    void batches(ThawedQuery.Batch batch, GameWorld world) {
      for (int row = batch.from(); row < batch.to(); row++) {
        visited.add(batch.entity(row));
      }
      change.accept(batch.entity(batch.from()));
    }
  }

  private final List<Entity> units = units(COUNT);
  private final List<Entity> visited = new ArrayList<>();

  @ParameterizedTest
  @CsvSource({"1, 2", "1, 100", "1, 5000", "4, 3", "4, 100", "4, 5000"})
  void everyShapeOfSystemCountsTheEnabledRowsOfAllItsTables(int workers, int disabledOneIn) {
    for (Entity unit : units) {
      world.addStunned(unit, 0);
      world.addMaterial(unit, "wood" + Integer.numberOfTrailingZeros(points(unit)));
      world.setStunnedEnabled(unit, (points(unit) + 1) % disabledOneIn > 0);
    }
    Schedule schedule =
        schedule(
            workers,
            ShapesSystems.rows(),
            ShapesSystems.rowsInParallel(),
            ShapesSystems.batches(),
            ShapesSystems.batchesInParallel());

    tick(schedule, 1, 1);

    assertThat(schedule.timings())
        .filteredOn(timing -> timing.kind() == Timing.Kind.SYSTEM)
        .extracting(Timing::rows)
        .hasSize(4)
        .containsOnly((long) new DazedQuery(world).count());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 500})
  void aWalkThatChangesTheWorldCountsOnlyTheRowsThatItVisited(int period) {
    SystemTask walk =
        Tasks.forEachTakingTheWorld(
            (entity, health, w) -> {
              visited.add(entity);
              if (health.points() % period == 0) {
                disturb(entity);
              }
            });

    assertRowsAreThoseVisited(walk);
  }

  @Test
  void aBatchSystemThatChangesTheWorldCountsOnlyTheRowsThatItWasGiven() {
    units.forEach(unit -> world.addMaterial(unit, "wood" + points(unit) % 3));

    assertRowsAreThoseVisited(ThawingSystems.batches(new Thawing(visited, this::disturb)));
  }

  @Test
  void aSystemThatRunsOnceHasNoRowsWhateverItWalks() {
    Schedule schedule = schedule(SystemTask.of("once", this::allPoints));

    schedule.tick(1);

    assertThat(timing(schedule, "once").rows()).isZero();
  }

  @Test
  void anApplyCountsItsCommandsAndItsHooksTheChangesThatTheyHeard() {
    world.onAddVelocity((entity, velocity) -> {});
    world.onAddVelocity((entity, velocity) -> {});
    world.commands().addFrozen(units.get(0));
    Schedule schedule =
        schedule(Tasks.recording(x -> x.spawnMany(5, BULLET)), SPAWN, fence(), SPAWN);

    schedule.tick(1);

    assertThat(List.of("start", "hooks of start", "fence 1", "hooks of fence 1", "end"))
        .map(name -> timing(schedule, name).rows())
        .containsExactly(1L, 0L, 6L, 5L, 1L);
  }

  @Test
  void aTasksConditionsHaveOneRowIfTheyAllHeld() {
    SystemTask held = logging("held").when(() -> true).when(() -> true);
    Schedule schedule = schedule(held, held.named("failed").when(() -> false));

    schedule.tick(1);

    assertThat(timing(schedule, "condition of held").rows()).isOne();
    assertThat(timing(schedule, "condition of failed").rows()).isZero();
  }

  /** Takes a later row out of the walk, changes one that stays in it, and adds one that is new. */
  private void disturb(Entity at) {
    world.addFrozen(units.get((points(at) + 1) % COUNT));
    world.addVisible(units.get((points(at) + 3) % COUNT));
    world.spawn(Unit.of(0));
  }

  private void assertRowsAreThoseVisited(SystemTask walk) {
    Schedule schedule = schedule(walk.named("walk"));

    schedule.tick(1);

    assertThat(visited).hasSizeBetween(COUNT / 2, COUNT - 1);
    assertThat(timing(schedule, "walk").rows()).isEqualTo(visited.size());
  }
}
