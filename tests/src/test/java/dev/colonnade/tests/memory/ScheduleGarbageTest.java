package dev.colonnade.tests.memory;

import static dev.colonnade.SystemTask.fence;
import static dev.colonnade.SystemTask.group;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Schedule;
import dev.colonnade.Schedule.FixedStep;
import dev.colonnade.Schedule.Timing;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.Allocations;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A schedule's own work allocates nothing but {@link Time} records, with no help from the JIT. */
class ScheduleGarbageTest extends ScheduleFixture {
  private static final SystemTask IDLE = Tasks.running(() -> {});
  private static final SystemTask TIMED = Tasks.takingTheTime(time -> {});
  private static final SystemTask PARALLEL = Tasks.recordingInParallel(x -> {});

  private final List<Time> escaped = new ArrayList<>(List.of(world.time()));
  private final long timeBytes = leastBytes(() -> escaped.set(0, new Time(1, 1, 1)));

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void groupsConditionsFencesAndASeedCostATickNothingButItsTime(int workers) {
    SystemTask tasks =
        group(
            "all",
            SystemTask.of("input", () -> {}),
            group("on", TIMED, PARALLEL, fence()).when(() -> true).when(() -> true),
            group("off", TIMED, fence()).when(() -> false));
    Schedule schedule =
        build(Schedule.builder(world).add(tasks).workers(workers).seed(() -> 1_000));

    assertTimesMade(1, () -> schedule.tick(1));
    assertTimesMade(1, () -> schedule.run(1));
  }

  @Test
  void anIntervalCostsNothingIfItIsNotDueOrItsSystemsTakeNoTime() {
    Schedule schedule =
        schedule(
            IDLE.every(1), PARALLEL.everySeconds(1), TIMED.every(1_000), TIMED.everySeconds(1_000));

    assertTimesMade(1, () -> schedule.tick(1));
  }

  @Test
  void theSystemsOfADueIntervalShareOneTime() {
    Schedule schedule =
        schedule(group("three", TIMED, TIMED, TIMED).every(1), TIMED.everySeconds(1));

    assertTimesMade(3, () -> schedule.tick(1));
  }

  @Test
  void aFixedStepAddsNothingToItsTicks() {
    FixedStep step = schedule(TIMED).fixedStep(1).maxSteps(2);

    assertTimesMade(2, () -> step.advance(3));
  }

  @Test
  void readingTheTimingsByIndexAllocatesNothing() {
    Schedule schedule = schedule(IDLE.when(() -> true), fence());
    schedule.tick(1);
    long[] sum = {0};

    assertTimesMade(
        0,
        () -> {
          for (int i = 0; i < schedule.timings().size(); i++) {
            Timing timing = schedule.timings().get(i);
            sum[0] += timing.nanos() + timing.rows() + timing.name().length();
          }
        });
  }

  private void assertTimesMade(int most, Runnable work) {
    assertThat(leastBytes(work)).isLessThanOrEqualTo(most * timeBytes);
  }

  /** The least, because a call in which a class loads or an array grows says nothing. */
  private static long leastBytes(Runnable work) {
    return LongStream.range(0, 20).map(call -> Allocations.during(work)).min().orElseThrow();
  }
}
