package dev.colonnade.tests.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.CommandStats;
import dev.colonnade.Schedule;
import dev.colonnade.tests.fixture.Colony;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest extends WorldFixture {
  private record Outcome(WorldDump world, long checksum, List<Long> counters, int hookSequence) {}

  @ParameterizedTest
  @CsvSource({"1, 0", "2, 0", "3, 3000", "4, 6000"})
  void aSeededSimulationEndsTheSameOnAnyNumberOfWorkers(int seed, int budget) {
    Outcome expected = simulate(seed, budget, 1);

    assertThat(expected.world().rowsInWalkOrder()).hasSizeGreaterThan(2_000);
    assertThat(expected.counters().get(0) > 0)
        .as("the first tick overflowed")
        .isEqualTo(budget > 0);
    for (int workers : new int[] {2, 3, 8}) {
      assertThat(simulate(seed, budget, workers).equals(expected))
          .as("%d workers", workers)
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2_500})
  void instancesFromParallelSystemsAreTheSameOnAnyNumberOfWorkersAndAfterARollback(int budget) {
    Outcome expected = hatch(budget, 1, false);

    assertThat(expected.world().rowsInWalkOrder()).hasSizeGreaterThan(2_000);
    assertThat(expected.counters().get(0) > 0)
        .as("the first tick overflowed")
        .isEqualTo(budget > 0);
    for (int workers : new int[] {2, 3, 8}) {
      assertThat(hatch(budget, workers, workers != 2).equals(expected))
          .as("%d workers", workers)
          .isTrue();
    }
  }

  @Test
  void spareCapacityChangesNothing() {
    List<WorldDump> results = new ArrayList<>();
    for (Consumer<GameWorld> resize :
        List.<Consumer<GameWorld>>of(
            GameWorld::sync, GameWorld::trim, w -> w.reserve(20_000, Unit.class))) {
      GameWorld colony = Colony.populate(1, 3_000);
      try (Schedule schedule = Colony.schedule(colony).build()) {
        for (int tick = 0; tick < 5; tick++) {
          resize.accept(colony);
          colony.spawnMany(100, Unit.of(2));
          colony.addFrozen(colony.spawn(Unit.of(9)));
          schedule.tick(1);
        }
      }
      results.add(WorldDump.of(colony));
    }

    assertThat(results.stream().distinct().count()).isOne();
  }

  private static Outcome simulate(int seed, int budget, int workers) {
    GameWorld colony = Colony.populate(seed, 15_000);
    try (Schedule schedule = build(Colony.schedule(colony), budget, workers)) {
      return play(colony, schedule);
    }
  }

  private static Outcome hatch(int budget, int workers, boolean afterADetour) {
    GameWorld colony = Colony.populate(1, 8_000);
    try (Schedule schedule = build(Hatchery.schedule(colony), budget, workers)) {
      Checkpoint start = colony.checkpoint();
      if (afterADetour) {
        colony.spawnMany(777, Unit.of(1));
        schedule.tick(1);
        schedule.tick(1);
        colony.restore(start);
      }
      return play(colony, schedule);
    }
  }

  private static Schedule build(Schedule.Builder builder, int budget, int workers) {
    return (budget > 0 ? builder.commandBudget(budget) : builder).workers(workers).build();
  }

  private static Outcome play(GameWorld colony, Schedule schedule) {
    List<HookLog.Event> hooks = HookLog.of(colony);
    List<Long> counters = new ArrayList<>();
    for (int tick = 0; tick < 5; tick++) {
      schedule.tick(1);
      CommandStats stats = schedule.commandStats();
      counters.addAll(
          List.of(
              stats.overflowCount(),
              stats.rejectedCount(),
              stats.skippedCount(),
              (long) stats.count(),
              (long) stats.peakDepth(),
              (long) stats.pendingEntities()));
    }
    return new Outcome(WorldDump.of(colony), colony.checksum(), counters, hooks.hashCode());
  }
}
