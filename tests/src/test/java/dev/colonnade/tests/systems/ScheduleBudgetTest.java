package dev.colonnade.tests.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.CommandStats;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleBudgetTest extends WorldFixture {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void theFirstCommandsThatFitAreKeptAndTheRestCountedExactly(int workers) {
    List<Entity> units = units(30_000);
    try (Schedule schedule =
        Schedule.builder(world)
            .add(Tasks.forEachInParallel((entity, health, x) -> x.addFrozen(entity)))
            .workers(workers)
            .commandBudget(12_345)
            .build()) {
      schedule.tick(1);

      CommandStats stats = schedule.commandStats();
      assertThat(stats.capacity()).isEqualTo(12_345);
      assertThat(stats.count()).isEqualTo(12_345);
      assertThat(stats.overflowCount()).isEqualTo(30_000 - 12_345);
      assertThat(stats.peakDepth()).isEqualTo(30_000);
    }
    assertThat(units).allMatch(unit -> world.hasFrozen(unit) == (points(unit) < 12_345));
  }

  @Test
  void aSystemThatClearsTheWorldKeepsItsShareOfTheBudget() {
    List<Entity> spawned = new ArrayList<>();
    try (Schedule schedule =
        Schedule.builder(world)
            .add(Tasks.recording(x -> x.spawnMany(8, BULLET)))
            .add(
                Tasks.recording(
                    x -> {
                      x.spawn();
                      world.clear();
                      for (int i = 0; i < 5; i++) {
                        spawned.add(x.spawn());
                      }
                    }))
            .commandBudget(10)
            .build()) {
      schedule.tick(1);
    }

    assertThat(spawned.subList(0, 2)).allMatch(world::isAlive);
    assertThat(spawned.subList(2, 5)).containsOnly(Entity.NONE);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void aDroppedSpawnReturnsNoneAndEveryOtherComesToLife(int workers) {
    units(30_000);
    Entity[] spawned = new Entity[30_000];
    try (Schedule schedule =
        Schedule.builder(world)
            .add(
                Tasks.forEachInParallel(
                    (entity, health, x) -> {
                      x.addFrozen(entity);
                      spawned[health.points()] = x.spawn(BULLET);
                    }))
            .workers(workers)
            .commandBudget(20_001)
            .build()) {
      schedule.tick(1);
      assertThat(schedule.commandStats().pendingEntities()).isEqualTo(10_000);
    }

    assertThat(Arrays.asList(spawned).subList(0, 10_000)).allMatch(world::isAlive);
    assertThat(Arrays.asList(spawned).subList(10_000, 30_000)).allMatch(Entity.NONE::equals);
  }

  @Test
  void eachPhaseBetweenFencesHasTheWholeBudget() {
    SystemTask three = Tasks.recording(x -> x.spawnMany(3, BULLET));
    try (Schedule schedule =
        Schedule.builder(world)
            .add(three)
            .add(three)
            .add(Tasks.recording(GameCommands::spawn))
            .fence()
            .add(three)
            .commandBudget(4)
            .build()) {
      schedule.tick(1);

      assertThat(schedule.commandStats().count()).isEqualTo(world.entityCount()).isEqualTo(7);
      assertThat(schedule.commandStats().overflowCount()).isEqualTo(3);
      assertThat(schedule.commandStats().peakDepth()).isEqualTo(7);
    }
  }

  @Test
  void theCountersAndTheOneLoggedLossBelongToTheLastRun() {
    Entity dead = deadEntity();
    units(10_000);
    try (Schedule schedule =
        Schedule.builder(world)
            .add(
                Tasks.forEachInParallel(
                    (entity, health, x) -> {
                      x.destroy(Entity.NONE);
                      x.addFrozen(dead);
                    }))
            .workers(2)
            .commandBudget(100)
            .build()) {
      schedule.tick(1);
      schedule.tick(1);
      assertThat(losses(schedule)).containsExactly(9_900L, 10_000L, 100L);
      assertThat(lossLog.messages()).hasSize(2);

      world.clear();
      schedule.tick(1);
      assertThat(losses(schedule)).containsExactly(0L, 0L, 0L);
      assertThat(schedule.commandStats().isEmpty()).isTrue();
      assertThat(lossLog.messages()).hasSize(2);
    }
  }

  @Test
  void withoutABudgetAnImpossibleCommandFailsTheSystem() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tickOnce(Tasks.recording(x -> x.destroy(Entity.NONE))));
  }

  private static List<Long> losses(Schedule schedule) {
    CommandStats stats = schedule.commandStats();
    return List.of(stats.overflowCount(), stats.rejectedCount(), stats.skippedCount());
  }
}
