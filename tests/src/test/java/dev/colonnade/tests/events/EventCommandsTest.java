package dev.colonnade.tests.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.Battle.Hit;
import dev.colonnade.tests.fixture.Battle.Ping;
import dev.colonnade.tests.fixture.BattleCommands;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.LossLog;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An event is counted, budgeted and voided like any other command. */
class EventCommandsTest extends BattleFixture {
  @AutoClose private final LossLog lossLog = new LossLog();
  private final Entity target = unit(7);

  @BeforeEach
  void listen() {
    logHits();
  }

  @Test
  void eachEventCountsOneHeardOrNotAndThoseOverTheBudgetAreDropped() {
    BattleCommands inbox = world.createCommands(3);
    inbox.emitHit(target, 1);
    inbox.emitPing();
    inbox.emitHit(target, 2);
    inbox.emitHit(target, 3);
    assertThat(inbox.stats().count()).isEqualTo(3);
    assertThat(inbox.stats().pendingEntities()).isZero();

    world.apply(inbox);
    assertThat(inbox.stats().overflowCount()).isOne();
    assertThat(inbox.stats().peakDepth()).isEqualTo(4);
    assertThat(inbox.stats().skippedCount()).isZero();
    assertThat(lossLog.messages()).hasSize(1);

    inbox.emitHit(target, 4);
    world.apply(inbox);
    assertThat(log).containsExactly("hit 1", "hit 2", "hit 4");
  }

  @Test
  void aBudgetedBufferCountsImpossibleEventsInsteadOfThrowing() {
    BattleCommands inbox = world.createLocalCommands(10);
    inbox.emit((Hit) null);
    inbox.emit((Ping) null);
    inbox.emitHit(null, 1);
    inbox.emitHit(target, 2);

    world.apply(inbox);

    assertThat(inbox.stats().rejectedCount()).isEqualTo(3);
    assertThat(log).containsExactly("hit 2");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aSchedulesBudgetKeepsTheEventsOfTheFirstRows(int workers) {
    IntStream.range(8, 10_000).forEach(points -> world.spawn(Unit.of(points)));
    SystemTask strike =
        Tasks.forEachInParallel(
            (entity, health, commands) ->
                ((BattleCommands) commands).emitHit(entity, health.points()));

    try (Schedule schedule =
        Schedule.builder(world).add(strike).workers(workers).commandBudget(6_000).build()) {
      schedule.tick(1);
      assertThat(schedule.commandStats().overflowCount()).isEqualTo(world.entityCount() - 6_000);
    }

    assertThat(log).isEqualTo(IntStream.range(7, 6_007).mapToObj(n -> "hit " + n).toList());
  }

  @Test
  void discardClearRestoreAndLoadVoidRecordedEvents() throws Throwable {
    Checkpoint checkpoint = world.checkpoint();
    InputStream save = saved();
    BattleCommands buffer = world.createCommands();
    List<ThrowingCallable> voiding =
        List.of(
            buffer::discard, world::clear, () -> world.restore(checkpoint), () -> world.load(save));

    for (ThrowingCallable call : voiding) {
      buffer.emitHit(target, 1);
      call.call();
      buffer.emitHit(target, 2);
      world.apply(buffer);
      assertThat(heard()).containsExactly("hit 2");
    }
  }

  @Test
  void clearRestoreAndLoadDeliverAnEventOnTheWorld() throws Throwable {
    Checkpoint checkpoint = world.checkpoint();
    InputStream save = saved();
    List<ThrowingCallable> calls =
        List.of(world::clear, () -> world.restore(checkpoint), () -> world.load(save));

    for (ThrowingCallable call : calls) {
      world.emitHit(target, 1);
      call.call();
      assertThat(log).containsExactly("hit 1");
      log.clear();
    }
  }

  @Test
  void aSystemThatThrowsLosesTheEventsSinceTheLastFence() {
    RuntimeException failure = new IllegalStateException();
    SystemTask failing =
        recording(
            commands -> {
              commands.emitHit(target, 2);
              throw failure;
            });

    assertThatThrownBy(
            () -> tickOnce(recording(x -> x.emitHit(target, 1)), SystemTask.fence(), failing))
        .isSameAs(failure);
    tickOnce(recording(x -> x.emitHit(target, 3)));

    assertThat(log).containsExactly("hit 1", "hit 3");
  }

  @Test
  void timingsCountAllEventsAsCommandsAndTheHeardOnesAsHooks() {
    SystemTask emitting =
        recording(
            commands -> {
              commands.emitHit(target, 1);
              commands.emitPing();
              commands.emitHit(target, 2);
            });

    try (Schedule schedule = Schedule.of(world, emitting)) {
      schedule.tick(1);

      assertThat(schedule.timings())
          .filteredOn(timing -> timing.name().endsWith("end"))
          .extracting(timing -> timing.name() + " " + timing.rows())
          .containsExactly("end 3", "hooks of end 2");
    }
  }
}
