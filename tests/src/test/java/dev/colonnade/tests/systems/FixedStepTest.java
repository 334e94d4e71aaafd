package dev.colonnade.tests.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.Schedule;
import dev.colonnade.Schedule.FixedStep;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixedStepTest extends ScheduleFixture {
  private final Schedule schedule = schedule();
  private final FixedStep step = schedule.fixedStep(0.25f);

  @Test
  void framesAreSavedUpAndSpentOnWholeSteps() {
    assertThat(step.advance(0.125)).isZero();
    assertThat(step.alpha()).isEqualTo(0.5f);
    assertThat(step.advance(0.125)).isOne();
    assertThat(step.alpha()).isZero();
    assertThat(step.advance(0.8125)).isEqualTo(3);
    assertThat(step.advance(0)).isZero();

    assertThat(step.alpha()).isEqualTo(0.25f);
    assertThat(step.droppedSeconds()).isZero();
    assertThat(world.time()).isEqualTo(new Time(0.25f, 1, 4));
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 50, 60, 144})
  void framesAsLongAsTheStepGiveOneTickEachHoweverTheFloatWasRounded(int rate) {
    FixedStep matched = schedule.fixedStep(1f / rate);

    assertThat(IntStream.range(0, 10_000).map(frame -> matched.advance(1.0 / rate)))
        .containsOnly(1);
    assertThat(schedule.fixedStep(1f / rate).maxSteps(1_000).advance(1)).isEqualTo(rate);
  }

  @Test
  void allTheTimeOfUnevenFramesIsTickedDroppedOrLeftInAlpha() {
    FixedStep uneven = schedule.fixedStep(1 / 60f).maxSteps(4);
    SplittableRandom random = new SplittableRandom(1);
    double total = 0;
    for (int frame = 0; frame < 2_000; frame++) {
      double seconds = random.nextDouble(0.1);
      total += seconds;
      assertThat(uneven.advance(seconds)).isBetween(0, 4);
      assertThat(uneven.alpha()).isNotNegative().isLessThan(1);
    }

    assertThat(uneven.droppedSeconds()).isPositive();
    assertThat(world.time().elapsed() + uneven.droppedSeconds() + uneven.alpha() / 60)
        .isCloseTo(total, within(1e-6));
  }

  @Test
  void stepsBeyondTheCapAreDroppedAndCountedButTheFractionIsKept() {
    step.maxSteps(2);

    assertThat(step.advance(1.125)).isEqualTo(2);
    assertThat(step.alpha()).isEqualTo(0.5f);
    assertThat(step.advance(0)).isZero();
    assertThat(step.advance(0.625)).isEqualTo(2);
    assertThat(step.droppedSeconds()).isEqualTo(0.75);
  }

  @ParameterizedTest
  @CsvSource({"1, 8", "60, 15", "240, 60", "100000, 250"})
  void theDefaultCapIsAQuarterOfASecondWithinLimits(int rate, int cap) {
    assertThat(schedule.fixedStep(1f / rate).advance(100)).isEqualTo(cap);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e9, 1e19, 1e300, Double.MAX_VALUE})
  void aHugeFrameCostsOnlyTheCapAndLeavesTheDriverUsable(double seconds) {
    assertThat(schedule.fixedStep(Float.MIN_VALUE).advance(seconds)).isEqualTo(250);
    assertThat(step.advance(seconds)).isEqualTo(8);

    assertThat(step.droppedSeconds()).isEqualTo(seconds - 2);
    assertThat(step.advance(0.375)).isOne();
    assertThat(step.alpha()).isEqualTo(0.5f);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.1, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
  void aNegativeOrNonFiniteFrameIsRefusedWithNothingChanged(double seconds) {
    step.advance(0.125);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> step.advance(seconds))
        .withMessageContaining("frame time is " + seconds);

    assertThat(step.advance(0.125)).isOne();
    assertThat(world.time().tickCount()).isOne();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -1})
  void aCapBelowOneIsRefused(int cap) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> step.maxSteps(cap))
        .withMessageContaining("is " + cap);
  }

  @Test
  void aDriverOfAnyCodeCallsItOnceForEachStep() {
    int[] calls = {0};
    Schedule.FixedStep driver = Schedule.FixedStep.of(0.25f, () -> calls[0]++);

    assertThat(driver.advance(0.625)).isEqualTo(2);
    assertThat(driver.alpha()).isEqualTo(0.5f);
    assertThat(driver.advance(0.125)).isOne();
    assertThat(calls[0]).isEqualTo(3);
  }

  @Test
  void eachDriverOfAScheduleSavesUpItsOwnTime() {
    step.advance(0.125);

    assertThat(schedule.fixedStep(0.25f).advance(0.125)).isZero();
  }

  @Test
  void theStepsAfterATickThatThrowsWaitForTheNextCall() {
    Runnable fail =
        () -> {
          throw new IllegalStateException("second tick");
        };
    FixedStep failing =
        schedule(SystemTask.of("fail", fail).when(() -> world.time().tickCount() == 2))
            .fixedStep(1);

    assertThatThrownBy(() -> failing.advance(5.5)).hasMessage("second tick");
    assertThat(world.time().tickCount()).isEqualTo(2);
    assertThat(failing.alpha()).isEqualTo(0.5f);

    assertThat(failing.advance(0.5)).isEqualTo(4);
    assertThat(failing.droppedSeconds()).isZero();
  }

  @Test
  void advancingFromInsideATickIsRefusedAndCostsNoStep() {
    AtomicReference<FixedStep> self = new AtomicReference<>();
    Runnable reenter =
        () ->
            assertThatIllegalStateException()
                .isThrownBy(() -> self.get().advance(1))
                .withMessageContaining("already running");
    self.set(schedule(SystemTask.of("reenter", reenter)).fixedStep(1));

    assertThat(self.get().advance(3)).isEqualTo(3);

    assertThat(self.get().advance(0)).isZero();
    assertThat(world.time().tickCount()).isEqualTo(3);
  }

  @Test
  void advancingAClosedScheduleIsRefusedEvenIfNoStepIsDue() {
    schedule.close();

    assertThatIllegalStateException()
        .isThrownBy(() -> step.advance(0))
        .withMessageContaining("closed");
  }

  @Test
  void anAdvanceThatTheWorldRefusesTakesNoTime() {
    Schedule.FixedStep refused = schedule().fixedStep(1);
    unit(1);

    tickOnce(
        Tasks.forEach(
            (entity, health, commands) ->
                assertThatIllegalStateException().isThrownBy(() -> refused.advance(3.5))));

    assertThat(refused.advance(0)).isZero();
    assertThat(refused.alpha()).isZero();
  }

  @Test
  void advancingInsideATickLeavesTheStepsOfTheRunningAdvance() {
    AtomicReference<Schedule.FixedStep> driver = new AtomicReference<>();
    List<Integer> inner = new ArrayList<>();
    driver.set(Schedule.FixedStep.of(1, () -> inner.add(driver.get().advance(0))));

    assertThat(driver.get().advance(3)).isEqualTo(3);
    assertThat(inner).containsExactly(0, 0, 0);
  }
}
