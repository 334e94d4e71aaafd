package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.Subscription;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Tasks;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Events, writes, entries and exits follow the same rules for fences, rounds and exceptions. */
class EveryKindOfHookTest extends BattleFixture {
  enum Kind {
    EVENT,
    CHANGE,
    SINGLETON,
    ENTER,
    EXIT
  }

  private final Entity entity = unit(7);
  private final DazedQuery dazed = new DazedQuery(world);

  @BeforeEach
  void stun() {
    world.addStunned(entity, 1);
    world.sync();
  }

  @ParameterizedTest
  @EnumSource
  void aTickWithNoOtherWorkRunsTheHookAtTheNextFence(Kind kind) {
    listen(kind, () -> log.add("hook"));
    SystemTask cause = Tasks.running(() -> cause(kind));
    SystemTask after = Tasks.running(() -> log.add("after"));

    try (Schedule schedule = Schedule.of(world, cause, SystemTask.fence(), after)) {
      schedule.tick(1);
      schedule.tick(1);
    }

    assertThat(log).containsExactly("hook", "after", "hook", "after");
  }

  @ParameterizedTest
  @EnumSource
  void whatHappenedBetweenTicksIsHeardBeforeTheFirstSystem(Kind kind) {
    listen(kind, () -> log.add("hook"));
    cause(kind);

    tickOnce(Tasks.running(() -> log.add("system")));

    assertThat(log).containsExactly("hook", "system");
  }

  @Test
  void aSystemsWritesAreHeardAtItsFenceAndCountedInThatFencesTimings() {
    unit(8);
    logHealthChanges();
    SystemTask wound = Tasks.forEachInParallel((it, health, x) -> health.points(7));

    try (Schedule schedule =
        Schedule.of(world, wound, SystemTask.fence(), Tasks.running(() -> log.add("after")))) {
      schedule.tick(1);

      assertThat(log).containsExactly("8>7", "after");
      assertThat(schedule.timings())
          .filteredOn(timing -> timing.kind() == Schedule.Timing.Kind.HOOKS)
          .extracting(Schedule.Timing::rows)
          .containsExactly(0L, 1L, 0L);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aHookThatThrowsLetsTheOthersRunAndNothingIsHeardAgain(Kind kind) {
    RuntimeException failure = new ArithmeticException();
    Subscription failing =
        listen(
            kind,
            () -> {
              throw failure;
            });
    listen(kind, () -> log.add("other"));
    cause(kind);

    assertThatThrownBy(world::sync).isSameAs(failure);
    assertThat(heard()).containsExactly("other");

    failing.close();
    cause(kind);
    assertThat(heard()).containsExactly("other");
  }

  @ParameterizedTest
  @EnumSource
  void aHookThatKeepsCausingItselfStopsAtTheLimitAndLeavesAUsableWorld(Kind kind) {
    listen(kind, () -> log.add("heard"));
    Subscription endless = listen(kind, () -> cause(kind));
    cause(kind);

    assertThatIllegalStateException().isThrownBy(world::sync).withMessageContaining("1000 rounds");
    assertThat(heard()).hasSize(1_000);

    endless.close();
    cause(kind);
    assertThat(heard()).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource
  void aSyncPointInsideAHookIsRefused(Kind kind) {
    listen(kind, world::sync);
    cause(kind);

    assertThatIllegalStateException().isThrownBy(world::sync).withMessageContaining("hook");
  }

  @ParameterizedTest
  @EnumSource
  void aHookThatAnotherRegistersDoesNotHearWhatThatOneIsHearing(Kind kind) {
    Subscription registering = listen(kind, () -> listen(kind, () -> log.add("late")));
    cause(kind);
    assertThat(heard()).isEmpty();

    registering.close();
    cause(kind);
    assertThat(heard()).containsExactly("late");
  }

  @ParameterizedTest
  @EnumSource
  void closingAHookTwiceLeavesTheOthersListening(Kind kind) {
    Subscription closed = listen(kind, () -> log.add("closed"));
    listen(kind, () -> log.add("open"));
    cause(kind);

    closed.close();
    closed.close();
    assertThat(heard()).containsExactly("open");

    cause(kind);
    assertThat(heard()).containsExactly("open");
  }

  @Test
  void aNullHookIsRefused() {
    List<ThrowingCallable> calls =
        List.of(
            () -> world.onEmitHit(null),
            () -> world.onChangeHealth(null),
            () -> world.onChangeScore(null),
            () -> world.onRestore(null),
            () -> living.onEnter(null),
            () -> living.onExit(null));

    for (ThrowingCallable call : calls) {
      assertThatNullPointerException().isThrownBy(call).withMessageContaining("hook is null");
    }
  }

  private Subscription listen(Kind kind, Runnable body) {
    return switch (kind) {
      case EVENT -> world.onEmitPing(ping -> body.run());
      case CHANGE -> world.onChangeHealth((it, old, value) -> body.run());
      case SINGLETON -> world.onChangeScore((old, value) -> body.run());
      case ENTER -> dazed.onEnter((it, row) -> body.run());
      case EXIT -> dazed.onExit((it, row) -> body.run());
    };
  }

  /** Causes one call of a hook, and moves no row. */
  private void cause(Kind kind) {
    switch (kind) {
      case EVENT -> world.emitPing();
      case CHANGE -> world.setHealth(entity, world.getHealth(entity).points() + 1);
      case SINGLETON -> world.setScore(world.getScore().points() + 1);
      case ENTER, EXIT -> {
        world.setStunnedEnabled(entity, false);
        world.setStunnedEnabled(entity, true);
      }
    }
  }
}
