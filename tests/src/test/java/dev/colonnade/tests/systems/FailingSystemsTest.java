package dev.colonnade.tests.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.Subscription;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.AnythingQuery;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailingSystemsTest extends WorldFixture {
  @Test
  void valuesWrittenStayAndUnappliedCommandsAreDiscarded() {
    List<Entity> units = units(3);
    AtomicReference<Entity> discarded = new AtomicReference<>();
    RuntimeException failure = new IllegalStateException("row 1");
    try (Schedule schedule =
        Schedule.builder(world)
            .add(Tasks.recording(x -> x.addVisible(units.get(0))))
            .fence()
            .add(Tasks.recording(x -> discarded.set(x.spawn())))
            .add(
                Tasks.forEach(
                    (entity, health, x) -> {
                      health.points(health.points() + 10);
                      x.destroy(entity);
                      if (health.points() == 11) {
                        throw failure;
                      }
                    }))
            .add(Tasks.takingTheWorld(w -> w.setScore(1)))
            .build()) {
      assertThatThrownBy(() -> schedule.tick(1)).isSameAs(failure);
      assertThat(world.hasVisible(units.get(0))).isTrue();
      assertThat(points(units.get(1))).isEqualTo(11);
      assertThat(world.getScore().points()).isZero();
      world.restore(world.checkpoint());
      assertThat(world.entityCount()).isEqualTo(3);

      Entity neverBorn = discarded.get();
      schedule.tick(1);
      assertThat(new AnythingQuery(world).entities())
          .containsExactly(discarded.get())
          .doesNotContain(neverBorn);
    }
  }

  @Test
  void changesOnTheWorldStayAndTheDefaultBufferIsLeftAlone() {
    unit(1);
    SystemTask failing =
        Tasks.forEachTakingTheWorld(
            (entity, health, w) -> {
              w.spawn(Unit.of(2));
              w.commands().spawn(Unit.of(3));
              throw new AssertionError("an error, not an exception");
            });

    assertThatThrownBy(() -> tickOnce(failing)).hasMessage("an error, not an exception");
    assertThat(allPoints()).containsExactly(1, 2);
    world.apply();
    assertThat(allPoints()).containsExactly(1, 2, 3);
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, false", "8, false", "2, true", "8, true"})
  void theEarliestExceptionIsRethrownAndNoWorkerWaitsForTheFailedRows(
      int workers, boolean budgeted) {
    units(40_000);
    AtomicBoolean failing = new AtomicBoolean(true);
    Schedule.Builder builder =
        Schedule.builder(world)
            .workers(workers)
            .add(
                Tasks.forEachInParallel(
                    (entity, health, x) -> {
                      x.spawn(BULLET);
                      if (failing.get() && health.points() >= 9_999) {
                        LockSupport.parkNanos(health.points() == 9_999 ? 5_000_000 : 0);
                        throw new IllegalStateException("row " + health.points());
                      }
                    }))
            .add(
                Tasks.recordingInParallel(
                    x -> {
                      if (failing.get()) {
                        throw new IllegalStateException("a later system");
                      }
                    }));
    try (Schedule schedule = (budgeted ? builder.commandBudget(40_000) : builder).build()) {
      assertThatThrownBy(() -> schedule.tick(1)).hasMessage("row 9999");
      assertThat(world.entityCount()).isEqualTo(40_000);

      failing.set(false);
      schedule.tick(1);
      assertThat(world.entityCount()).isEqualTo(80_000);
    }
  }

  @Test
  void aHookThatThrowsAtAFenceEndsTheRunAfterThatFence() {
    Subscription failing =
        world.onAddHealth(
            (entity, health) -> {
              throw new IllegalStateException("hook");
            });
    SystemTask spawn = Tasks.recording(x -> x.spawn(Unit.of(1)));
    try (Schedule schedule =
        Schedule.builder(world).add(spawn).add(spawn).fence().add(spawn).build()) {
      assertThatThrownBy(() -> schedule.tick(1)).hasMessage("hook");
      assertThat(living.count()).isEqualTo(2);

      failing.close();
      schedule.tick(1);
      assertThat(living.count()).isEqualTo(5);
    }
  }
}
