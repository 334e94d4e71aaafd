package dev.colonnade.tests.systems;

import static dev.colonnade.SystemTask.fence;
import static dev.colonnade.SystemTask.group;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionsTest extends ScheduleFixture {
  @Test
  void aConditionIsAskedAtItsTurnInEachTickAndEachRun() {
    Schedule schedule =
        schedule(
            Tasks.takingTheWorld(w -> w.setScore(w.getScore().points() + 1)),
            SystemTask.of("odd", () -> log.add("at " + world.getScore().points()))
                .when(() -> world.getScore().points() % 2 == 1));

    tick(schedule, 1, 1);
    schedule.run(1);
    schedule.run(1);

    assertThat(log).containsExactly("at 1", "at 3");
  }

  @Test
  void aGroupsConditionIsAskedOnceForAllItsMembersAndRows() {
    units(3);
    SystemTask each = Tasks.forEach((entity, health, x) -> log.add("row"));

    tickOnce(group("group", each, fence(), logging("last")).when(answering("asked", true)));

    assertThat(log).containsExactly("asked", "row", "row", "row", "last");
  }

  @Test
  void conditionsAreAskedOutermostFirstAndInTheOrderGivenUntilOneIsFalse() {
    SystemTask member =
        logging("member")
            .when(answering("second", true))
            .when(answering("third", false))
            .when(answering("never", true));

    tickOnce(
        group("on", member, logging("next")).when(answering("first", true)),
        group("off", member).when(answering("last", false)));

    assertThat(log).containsExactly("first", "second", "third", "next", "last");
  }

  @Test
  void aConditionIsAskedOnlyIfItsIntervalIsDueWhicheverWasGivenFirst() {
    Schedule schedule =
        schedule(
            logging("a").when(answering("a?", true)).every(2),
            logging("b").everySeconds(2).when(answering("b?", true)));

    schedule.tick(1);
    assertThat(log).isEmpty();
    schedule.tick(1);
    assertThat(log).containsExactly("a?", "a", "b?", "b");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aConditionIsAskedOnTheCallersThreadAfterEarlierParallelSystemsHaveFinished(int workers) {
    units(5_000);
    SystemTask slow =
        Tasks.forEachInParallel(
            (entity, health, x) -> {
              LockSupport.parkNanos(health.points() == 4_999 ? 10_000_000 : 0);
              health.points(-1);
            });
    Thread caller = Thread.currentThread();
    BooleanSupplier finished =
        () -> Thread.currentThread().equals(caller) && allPoints().stream().allMatch(p -> p == -1);

    // The two systems do not conflict, so only the condition keeps them apart.
    schedule(workers, slow, Tasks.recordingInParallel(x -> log.add("ran")).when(finished)).tick(1);

    assertThat(log).containsExactly("ran");
  }

  @Test
  void aConditionSeesEarlierCommandsOnlyAfterAFence() {
    BooleanSupplier spawned = () -> !living.isEmpty();

    tickOnce(SPAWN, logging("before").when(spawned), fence(), logging("after").when(spawned));

    assertThat(log).containsExactly("after");
  }

  @Test
  void aConditionThatThrowsEndsTheRunAsASystemWould() {
    RuntimeException failure = new IllegalStateException("first tick");
    BooleanSupplier failsOnce =
        () -> {
          if (world.time().tickCount() == 1) {
            throw failure;
          }
          return true;
        };
    Schedule schedule = schedule(SPAWN, fence(), SPAWN, logging("a").when(failsOnce), logging("b"));

    assertThatThrownBy(() -> schedule.tick(1)).isSameAs(failure);
    assertThat(log).isEmpty();
    world.setHealth(living.first().entity(), 7);
    schedule.tick(1);

    assertThat(log).containsExactly("a", "b");
    assertThat(allPoints()).containsExactly(7, 1, 1);
  }

  @Test
  void aConditionIsNotAskedAfterAParallelSystemHasThrown() {
    SystemTask failing =
        Tasks.recordingInParallel(
            x -> {
              throw new IllegalStateException("earlier");
            });
    Schedule schedule = schedule(2, failing, logging("ran").when(answering("asked", true)));

    assertThatThrownBy(() -> schedule.tick(1)).hasMessage("earlier");
    assertThat(log).isEmpty();
  }

  @Test
  void aFalseConditionStopsNeitherTheClockNorTheDefaultBufferNorHooks() {
    world.onAddHealth((entity, health) -> log.add("hook"));
    world.commands().spawn(Unit.of(1));

    tickOnce(logging("paused").when(() -> false));

    assertThat(log).containsExactly("hook");
    assertThat(world.time()).isEqualTo(new Time(1, 1, 1));
  }

  @Test
  void aSeedIsAskedForOnceInEachRunBetweenTheFirstApplyAndTheFirstSystem() {
    world.commands().spawn(Unit.of(1));
    LongSupplier seed =
        () -> {
          log.add("seed with " + living.count());
          return 0;
        };
    Schedule schedule = build(Schedule.builder(world).add(logging("system")).seed(seed));

    schedule.tick(1);
    schedule.run(1);

    assertThat(log).containsExactly("seed with 1", "system", "seed with 1", "system");
  }
}
