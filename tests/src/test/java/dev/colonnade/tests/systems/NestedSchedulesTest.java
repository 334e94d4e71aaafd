package dev.colonnade.tests.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.Schedule.FixedStep;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What running a schedule inside another one's system does. */
class NestedSchedulesTest extends ScheduleFixture {
  private final Schedule inner = schedule(Tasks.recording(x -> x.spawn(Unit.of(3))));

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInnerRunAppliesItsOwnCommandsAndTheDefaultBufferButNotTheOuterSystems(boolean generated) {
    Runnable nest =
        () -> {
          world.commands().spawn(Unit.of(2));
          inner.run(0);
          assertThat(allPoints()).containsExactly(2, 3);
        };

    tickOnce(SPAWN, generated ? Tasks.running(nest) : SystemTask.of("nest", nest));

    assertThat(allPoints()).containsExactly(2, 3, 1);
  }

  @Test
  void aSystemGoesOnRecordingAfterAnInnerRun() {
    tickOnce(
        Tasks.recording(
            x -> {
              Entity before = x.spawn();
              inner.run(0);
              x.addHealth(before, 4);
            }));

    assertThat(allPoints()).containsExactlyInAnyOrder(3, 4);
  }

  @Test
  void anInnerTickAdvancesTheWorldsTimeWhileTheOuterSystemsKeepTheirs() {
    List<Time> seen = new ArrayList<>();
    SystemTask watch = Tasks.takingTheTime(seen::add);
    Schedule ticking = schedule(watch);

    tickOnce(
        SystemTask.of("nest", () -> ticking.tick(4)), watch, watch.everySeconds(1), watch.every(2));

    assertThat(seen).containsExactly(new Time(4, 5, 2), new Time(1, 1, 1), new Time(1, 1, 1));
    assertThat(world.time()).isEqualTo(new Time(4, 5, 2));
  }

  @Test
  void anInnerFailureThatIsCaughtDiscardsOnlyTheInnerCommands() {
    Schedule failing =
        schedule(
            Tasks.recording(
                x -> {
                  x.spawn(Unit.of(2));
                  throw new IllegalStateException("inner");
                }));

    tickOnce(
        SPAWN, Tasks.running(() -> assertThatThrownBy(() -> failing.run(0)).hasMessage("inner")));

    assertThat(allPoints()).containsExactly(1);
  }

  @Test
  void aForEachSystemCannotRunASchedule() {
    unit(1);

    assertRefused("@ForEach", Tasks.forEachTakingTheWorld((entity, health, w) -> inner.tick(1)));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aParallelSystemCannotRunASchedule(boolean forEach) {
    units(1_000);

    assertRefused(
        "parallel",
        forEach
            ? Tasks.forEachInParallel((entity, health, x) -> inner.tick(1))
            : Tasks.recordingInParallel(x -> inner.tick(1)));
  }

  @Test
  void aHookCannotRunASchedule() {
    world.onAddFrozen((entity, tag) -> inner.tick(1));

    assertRefused("hook", Tasks.recording(x -> x.addFrozen(x.spawn())));
  }

  @Test
  void aConditionCannotRunASchedule() {
    FixedStep step = inner.fixedStep(1);

    assertRefused("condition", logging("guarded").when(() -> step.advance(1) > 0));
  }

  @Test
  void aScheduleCannotRunItselfThroughAnother() {
    AtomicReference<Schedule> outer = new AtomicReference<>();
    Schedule middle = schedule(SystemTask.of("back", () -> outer.get().tick(1)));
    outer.set(schedule(SystemTask.of("nest", () -> middle.run(0))));

    assertThatIllegalStateException()
        .isThrownBy(() -> outer.get().tick(1))
        .withMessageContaining("already running");
    assertThat(world.time().tickCount()).isOne();
  }

  private void assertRefused(String place, SystemTask task) {
    int before = living.count();

    assertThatIllegalStateException()
        .isThrownBy(() -> schedule(2, task).run(0))
        .withMessageContainingAll("Running a schedule", place);

    assertThat(world.time().tickCount()).isZero();
    inner.tick(1);
    assertThat(living.count()).isEqualTo(before + 1);
  }
}
