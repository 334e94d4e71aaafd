package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.tests.fixture.SyncPoint;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.WorldFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** While one thread runs a schedule or a sync point, another's is refused and does no harm. */
class TwoThreadsTest extends WorldFixture {
  private final List<Throwable> refusals = new ArrayList<>();

  @ParameterizedTest
  @EnumSource
  void aSyncPointOfAnotherThreadIsRefusedDuringARunAHookOrASave(SyncPoint call) throws IOException {
    Runnable intrusion = () -> onAnotherThread(() -> call.pass(world));
    world.onAddHealth((entity, health) -> intrusion.run());

    unit(1);
    tickOnce(Tasks.running(intrusion), Tasks.forEach((entity, health, x) -> intrusion.run()));
    world.save(
        new ByteArrayOutputStream() {
          @Override
          public void flush() {
            intrusion.run();
          }
        });

    assertThat(refusals)
        .hasSize(4)
        .allSatisfy(
            refusal ->
                assertThat(refusal)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll(
                        "\"intruder\"", Thread.currentThread().getName(), "world.commands()"));
    assertThat(allPoints()).containsExactly(1);
  }

  @Test
  void threadsMayTakeTurnsAlsoAfterOneHasFailed() {
    Schedule failing = Schedule.of(world, Tasks.running(() -> world.getHealth(Entity.NONE)));
    assertThatIllegalArgumentException().isThrownBy(() -> failing.tick(1));

    onAnotherThread(() -> unit(1));
    unit(2);

    assertThat(refusals).containsOnlyNulls();
    assertThat(allPoints()).containsExactly(1, 2);
  }

  private void onAnotherThread(ThrowingCallable call) {
    FutureTask<Throwable> task = new FutureTask<>(() -> catchThrowable(call));
    new Thread(task, "intruder").start();
    try {
      refusals.add(task.get());
    } catch (InterruptedException | ExecutionException failure) {
      throw new AssertionError(failure);
    }
  }
}
