package dev.colonnade.tests.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest extends WorldFixture {
  private final List<Thread> threads = new ArrayList<>();
  private final ThreadFactory factory =
      work -> {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        threads.add(thread);
        return thread;
      };
  private final SystemTask increment =
      Tasks.forEachInParallel(
          (entity, health, x) -> {
            health.points(health.points() + 1);
            x.spawn();
          });

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4})
  void theFactoryMakesEveryWorkerButTheCallerAndCloseEndsThem(int workers) {
    Schedule schedule = schedule(workers);
    assertThat(threads).hasSize(workers - 1).allMatch(Thread::isAlive);
    schedule.tick(1);

    schedule.close();
    schedule.close();

    assertThat(threads).hasSize(workers - 1).noneMatch(Thread::isAlive);
    assertThatIllegalStateException()
        .isThrownBy(() -> schedule.tick(1))
        .withMessageContaining("closed");
    assertThat(world.time().tickCount()).isOne();
  }

  @Test
  void idleWorkersWaitWithoutSpinningOrPolling() {
    units(20_000);
    try (Schedule schedule = schedule(3)) {
      schedule.tick(1);
      awaitIdleWorkers();
      schedule.tick(1);
    }

    assertThat(allPoints()).isEqualTo(IntStream.range(2, 20_002).boxed().toList());
  }

  @Test
  void aFactoryThatFailsLeavesNoThreadBehind() {
    ThreadFactory failing = work -> threads.size() < 2 ? factory.newThread(work) : null;

    assertThatThrownBy(
            () -> Schedule.builder(world).add(increment).workers(4).threadFactory(failing).build())
        .hasMessageContaining("factory");
    assertThat(threads).noneMatch(Thread::isAlive);
  }

  @Test
  void anInterruptedCallerFinishesTheRunAndKeepsItsFlag() {
    units(20_000);
    try (Schedule schedule = schedule(4)) {
      Thread.currentThread().interrupt();
      schedule.tick(1);
    }

    assertThat(Thread.interrupted()).isTrue();
    assertThat(world.entityCount()).isEqualTo(40_000);
    assertThat(threads).noneMatch(Thread::isAlive);
  }

  @Test
  void interruptedWorkersLoseNoRowsAndGoBackToWaiting() {
    units(20_000);
    try (Schedule schedule = schedule(4)) {
      for (int tick = 0; tick < 5; tick++) {
        threads.forEach(Thread::interrupt);
        schedule.tick(1);
      }
      threads.forEach(Thread::interrupt);
      awaitIdleWorkers();
    }

    assertThat(world.entityCount()).isEqualTo(120_000);
  }

  @Test
  void impossibleSettingsAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Schedule.builder(world).workers(0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Schedule.builder(world).commandBudget(-1));
    assertThatNullPointerException().isThrownBy(() -> Schedule.builder(world).threadFactory(null));
    assertThatNullPointerException()
        .isThrownBy(() -> Schedule.builder(world).add((SystemTask) null));
    assertThatIllegalArgumentException().isThrownBy(() -> Schedule.of(world, () -> "homemade"));
  }

  private Schedule schedule(int workers) {
    return Schedule.builder(world).add(increment).workers(workers).threadFactory(factory).build();
  }

  /**
   * Returns once every worker waits with no time limit; the fixture's timeout fails it otherwise.
   */
  private void awaitIdleWorkers() {
    while (!threads.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING)) {
      assertThat(Thread.currentThread().isInterrupted()).as("gave up on the workers").isFalse();
      LockSupport.parkNanos(1_000_000);
    }
  }
}
