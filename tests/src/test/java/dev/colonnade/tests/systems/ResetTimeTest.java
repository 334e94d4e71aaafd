package dev.colonnade.tests.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Checkpoint;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Tasks;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResetTimeTest extends ScheduleFixture {
  private static final Time LATE = new Time(0.5f, 99.5, 199);

  @Test
  void ticksAndIntervalsGoOnFromTheTimeThatWasSetWithoutCatchingUp() {
    List<Time> seen = new ArrayList<>();
    SystemTask watch = Tasks.takingTheTime(seen::add);
    Schedule schedule = schedule(watch.every(100), watch.everySeconds(10));
    schedule.tick(1);

    world.resetTime(LATE);
    assertThat(world.time()).isEqualTo(LATE);
    schedule.tick(0.5f);

    assertThat(seen).containsExactly(new Time(50, 100, 200), new Time(10, 100, 200));
  }

  @Test
  void settingTheTimeBackMakesIntervalsDueAgain() {
    Schedule schedule = schedule(logging("ticks").every(2), logging("seconds").everySeconds(2));
    tick(schedule, 1, 1);

    world.resetTime(new Time(1, 1, 1));
    schedule.tick(1);

    assertThat(log).containsExactly("ticks", "seconds", "ticks", "seconds");
  }

  @Test
  void settingTheTimeIsNoSyncPoint() {
    world.onAddHealth((entity, health) -> log.add("hook"));
    HealthRef health = world.healthRef(pendingUnit(1));

    world.resetTime(LATE);

    assertThat(health.points()).isOne();
    assertThat(log).isEmpty();
  }

  @Test
  void aRestoreBringsBackTheEarlierTime() {
    Checkpoint before = world.checkpoint();
    world.resetTime(LATE);

    world.restore(before);

    assertThat(world.time()).isEqualTo(new Time(0, 0, 0));
  }

  @Test
  void theLatestTimeThatCanBeSetCanBeTickedSavedAndLoaded() throws IOException {
    world.resetTime(new Time(Float.MAX_VALUE, Double.MAX_VALUE, 1L << 61));
    schedule(SPAWN.everySeconds(0.5)).tick(Float.MAX_VALUE);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    world.save(bytes);

    GameWorld loaded = GameWorld.create();
    loaded.load(new ByteArrayInputStream(bytes.toByteArray()));

    assertThat(loaded.time())
        .isEqualTo(new Time(Float.MAX_VALUE, Double.MAX_VALUE, (1L << 61) + 1));
  }

  @ParameterizedTest
  @CsvSource({
    "-1, 0, 0",
    "NaN, 0, 0",
    "Infinity, 0, 0",
    "0, -1, 0",
    "0, NaN, 0",
    "0, Infinity, 0",
    "0, 0, -1",
    "0, 0, 2305843009213693953"
  })
  void anImpossibleTimeIsRefused(float delta, double elapsed, long tickCount) {
    Time impossible = new Time(delta, elapsed, tickCount);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.resetTime(impossible))
        .withMessageContaining(impossible.toString());
    assertThat(world.time()).isEqualTo(new Time(0, 0, 0));
  }

  @Test
  void settingTheTimeIsRefusedAnywhereInARunButWorksAfterAFailedOne() {
    Runnable reset = () -> world.resetTime(LATE);
    world.onAddFrozen((entity, tag) -> reset.run());
    BooleanSupplier condition =
        () -> {
          reset.run();
          return true;
        };
    Schedule inner = schedule();
    List<SystemTask> tasks =
        List.of(
            SystemTask.of("system", reset),
            Tasks.recordingInParallel(x -> reset.run()),
            logging("guarded").when(condition),
            Tasks.recording(x -> x.addFrozen(x.spawn())),
            SystemTask.group(
                "after an inner run", Tasks.running(() -> inner.run(0)), Tasks.running(reset)));

    for (SystemTask task : tasks) {
      assertThatIllegalStateException()
          .as(task.name())
          .isThrownBy(() -> schedule(2, task).run(0))
          .withMessageContaining("resetTime was called while a schedule runs");
    }

    assertThat(world.time()).isEqualTo(new Time(0, 0, 0));
    reset.run();
    assertThat(world.time()).isEqualTo(LATE);
  }
}
