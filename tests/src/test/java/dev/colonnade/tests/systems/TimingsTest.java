package dev.colonnade.tests.systems;

import static dev.colonnade.SystemTask.fence;
import static dev.colonnade.SystemTask.group;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Schedule;
import dev.colonnade.Schedule.Timing;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimingsTest extends ScheduleFixture {
  private static final long PAUSE_NANOS = 3_000_000;

  @Test
  void everySystemApplyAndConditionIsListedInTheOrderOfTheRun() {
    Schedule schedule =
        schedule(
            logging("input").every(2),
            fence(),
            group("combat", SPAWN, fence().named("births"), SPAWN, fence()).when(() -> true));

    assertThat(schedule.timings())
        .extracting(timing -> timing.kind() + " " + timing.name())
        .containsExactly(
            "APPLY start",
            "HOOKS hooks of start",
            "SYSTEM input",
            "APPLY fence 1",
            "HOOKS hooks of fence 1",
            "CONDITION condition of combat",
            "SYSTEM spawn",
            "APPLY births",
            "HOOKS hooks of births",
            "SYSTEM spawn",
            "APPLY fence 3",
            "HOOKS hooks of fence 3",
            "APPLY end",
            "HOOKS hooks of end");
    assertThat(schedule.timings()).allSatisfy(TimingsTest::assertZero);
  }

  @Test
  void theListIsUnmodifiableAndItsElementsAreLiveViewsOfTheLastRun() {
    Schedule schedule = schedule(Tasks.forEach((entity, health, x) -> {}).named("walk"));
    List<Timing> timings = schedule.timings();
    Timing walk = timing(schedule, "walk");

    for (int count = 1; count <= 3; count++) {
      unit(1);
      schedule.tick(1);
      assertThat(walk.rows()).isEqualTo(count);
    }

    assertThat(schedule.timings()).isSameAs(timings);
    assertThatThrownBy(timings::clear).isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void whatWasSkippedOrHadNothingToApplyShowsZeroAgain() {
    unit(1);
    world.onAddHealth((entity, health) -> pause());
    SystemTask breed = Tasks.forEachInParallel((entity, health, x) -> x.spawn(Unit.of(1)));
    Schedule schedule =
        schedule(group("slow", breed, fence(), SPAWN.when(() -> true)).everySeconds(2));

    schedule.tick(2);
    assertPaused(schedule, 1, "hooks of fence 1", "hooks of end");

    for (int idle = 0; idle < 2; idle++) {
      schedule.tick(0);
      assertThat(schedule.timings()).allSatisfy(TimingsTest::assertZero);
    }
  }

  @Test
  void aSystemThatReadsTheTimingsSeesTheRunBefore() {
    AtomicReference<Timing> walk = new AtomicReference<>();
    Schedule schedule =
        schedule(
            SPAWN,
            fence(),
            Tasks.forEach((entity, health, x) -> {}).named("walk"),
            Tasks.running(() -> log.add(walk.get().rows() + " rows")));
    walk.set(timing(schedule, "walk"));

    tick(schedule, 1, 1, 1);

    assertThat(log).containsExactly("0 rows", "1 rows", "2 rows");
  }

  @Test
  void aFailedRunIsTimedUpToItsFailure() {
    unit(1);
    Runnable failLater =
        () -> {
          pause();
          assertThat(world.time().tickCount()).isOne();
        };
    Schedule schedule =
        schedule(
            SystemTask.of("failing", failLater),
            Tasks.forEach((entity, health, x) -> x.addFrozen(entity)).named("later"));
    schedule.tick(1);

    assertThatThrownBy(() -> schedule.tick(1)).isInstanceOf(AssertionError.class);

    assertThat(timing(schedule, "failing").nanos()).isGreaterThanOrEqualTo(PAUSE_NANOS);
    assertZero(timing(schedule, "later"));
    assertZero(timing(schedule, "end"));
  }

  @Test
  void eachPauseIsChargedToItsOwnEntryAndNoMomentIsCountedTwice() {
    world.onAddHealth((entity, health) -> pause());
    world.commands().spawn(Unit.of(1));
    BooleanSupplier slowCondition =
        () -> {
          pause();
          return true;
        };
    Schedule schedule =
        schedule(
            Tasks.running(TimingsTest::pause).named("serial"),
            Tasks.recordingInParallel(x -> pause()).named("left"),
            Tasks.recordingInParallel(x -> pause()).named("right"),
            SPAWN.when(slowCondition),
            fence(),
            SystemTask.of("with a hook", () -> world.spawn(Unit.of(1))),
            SPAWN);

    long start = System.nanoTime();
    schedule.tick(1);
    long wall = System.nanoTime() - start;

    assertPaused(schedule, 1, "serial", "left", "right", "condition of spawn", "with a hook");
    assertPaused(schedule, 1, "hooks of start", "hooks of fence 1", "hooks of end");
    assertThat(schedule.timings().stream().mapToLong(Timing::nanos).sum())
        .isLessThanOrEqualTo(wall);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void theTimeOfAParallelSystemIsSummedOverItsThreads(int workers) {
    units(4_000);
    Schedule schedule =
        schedule(
            workers,
            Tasks.forEachInParallel(
                    (entity, health, x) -> {
                      if (health.points() % 1_000 == 0) {
                        pause();
                      }
                    })
                .named("rows"),
            Tasks.recordingInParallel(x -> pause()).named("beside"));

    schedule.tick(1);

    assertPaused(schedule, 4, "rows");
    assertPaused(schedule, 1, "beside");
  }

  @Test
  void aSeedsSupplierHasAnEntryOfItsOwn() {
    LongSupplier slow =
        () -> {
          pause();
          return 1;
        };
    Schedule schedule = Schedule.builder(world).add(logging("after")).seed(slow).build();
    schedule.tick(1);

    assertPaused(schedule, 1, "seed");
  }

  @Test
  void aFencesConditionIsNamedAfterItsNumber() {
    assertThat(schedule(fence(), fence().when(() -> true)).timings())
        .extracting(Timing::name)
        .containsSequence("condition of fence 2", "fence 2");
  }

  @Test
  void theCommandsOfHooksAreNotRowsOfTheApply() {
    world.onAddHealth((entity, health) -> world.commands().addFrozen(entity));
    Schedule schedule = schedule(SPAWN);
    schedule.tick(1);

    assertThat(schedule.timings())
        .filteredOn(timing -> timing.name().equals("end"))
        .extracting(Timing::rows)
        .containsExactly(1L);
  }

  private static void assertPaused(Schedule schedule, int pauses, String... names) {
    for (String name : names) {
      assertThat(timing(schedule, name).nanos())
          .as(name)
          .isGreaterThanOrEqualTo(pauses * PAUSE_NANOS);
    }
  }

  private static void assertZero(Timing timing) {
    assertThat(List.of(timing.nanos(), timing.rows())).as(timing.name()).containsOnly(0L);
  }

  private static void pause() {
    long end = System.nanoTime() + PAUSE_NANOS;
    while (end - System.nanoTime() > 0) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }
}
