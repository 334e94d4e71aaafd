package dev.colonnade.tests.systems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleOrderTest extends WorldFixture {
  private final List<Integer> seen = new ArrayList<>();
  private final SystemTask count = Tasks.running(() -> seen.add(living.count()));

  @Test
  void commandsShowOnlyAfterAFenceOrTheEnd() {
    SystemTask spawn = Tasks.recording(x -> x.spawn(Unit.of(0)));
    try (Schedule schedule =
        Schedule.builder(world).add(spawn).add(count).fence().add(count).add(spawn).build()) {
      schedule.tick(1);
    }

    assertThat(seen).containsExactly(0, 1);
    assertThat(living.count()).isEqualTo(2);
  }

  @Test
  void theDefaultBufferIsAppliedAtTheStartAndAfterTheSystemsCommands() {
    world.onAddHealth((entity, health) -> seen.add(health.points()));
    world.commands().spawn(Unit.of(1));

    tickOnce(
        Tasks.takingTheWorld(w -> w.commands().spawn(Unit.of(living.count() * 4))),
        Tasks.recording(x -> x.spawn(Unit.of(2))),
        Tasks.recording(x -> x.spawn(Unit.of(3))));

    assertThat(seen).containsExactly(1, 2, 3, 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void commandsAreAppliedBySystemThenInVisitOrder(int workers) {
    units(20_000);
    world.onAddStunned((entity, stunned) -> seen.add(stunned.ticks()));
    try (Schedule schedule =
        Schedule.builder(world)
            .add(
                Tasks.forEachInParallel(
                    (entity, health, x) -> x.addStunned(entity, health.points())))
            .add(Tasks.recordingInParallel(x -> x.addStunned(x.spawn(), 20_000)))
            .workers(workers)
            .build()) {
      schedule.tick(1);
    }

    assertThat(seen).isEqualTo(IntStream.rangeClosed(0, 20_000).boxed().toList());
  }

  @Test
  void aLaterSystemCanCommandAnEarlierSystemsSpawn() {
    AtomicReference<Entity> spawned = new AtomicReference<>();
    tickOnce(
        Tasks.recording(x -> spawned.set(x.spawn())),
        Tasks.recording(x -> x.addHealth(spawned.get(), 5)));

    assertThat(allPoints()).containsExactly(5);
  }

  @Test
  void theEndOfASystemThatTakesTheWorldIsASyncPointThatAppliesNoCommands() {
    world.onAddHealth((entity, health) -> seen.add(health.points()));

    tickOnce(
        Tasks.recording(x -> x.spawn(Unit.of(30))),
        Tasks.takingTheWorld(w -> w.spawn(Unit.of(20))),
        count);

    assertThat(seen).containsExactly(20, 1, 30);
  }

  @Test
  void aRunSystemMayPassSyncPointsOfItsOwn() {
    units(2);
    tickOnce(
        Tasks.recording(x -> x.spawn(Unit.of(7))),
        Tasks.takingTheWorld(
            w -> {
              w.destroy(living);
              w.spawn(Unit.of(8));
              w.sync();
            }),
        Tasks.forEach((entity, health, x) -> seen.add(health.points())));

    assertThat(seen).containsExactly(8);
    assertThat(allPoints()).containsExactly(8, 7);
  }

  @Test
  void clearInsideARunVoidsWhatEarlierSystemsRecorded() {
    tickOnce(
        Tasks.recording(x -> x.spawn(Unit.of(1))),
        Tasks.takingTheWorld(GameWorld::clear),
        Tasks.recording(x -> x.spawn(Unit.of(2))));

    assertThat(allPoints()).containsExactly(2);
    assertThat(world.checkpoint().time().tickCount()).isOne();
  }

  @Test
  void aBuilderUsedAgainDoesNotChangeTheScheduleItBuilt() {
    Schedule.Builder builder = Schedule.builder(world).fence().add(count).fence().fence();
    try (Schedule schedule = builder.build()) {
      builder.add(count);
      schedule.tick(1);
    }

    assertThat(seen).containsExactly(0);
  }
}
