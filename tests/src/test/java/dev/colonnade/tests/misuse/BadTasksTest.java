package dev.colonnade.tests.misuse;

import static dev.colonnade.SystemTask.group;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Unit;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadTasksTest extends ScheduleFixture {
  @ParameterizedTest
  @ValueSource(ints = {0, -1, Integer.MIN_VALUE})
  void anIntervalOfNoTicksIsRefused(int ticks) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SPAWN.every(ticks))
        .withMessageContaining("interval is " + ticks);
  }

  @ParameterizedTest
  @ValueSource(floats = {0, -0f, -1, Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY})
  void anIntervalOrStepThatIsNotFiniteAndAboveZeroIsRefused(float seconds) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SPAWN.everySeconds(seconds))
        .withMessageContaining("interval is " + seconds);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> schedule().fixedStep(seconds))
        .withMessageContaining("step is " + seconds);
  }

  @Test
  void anIntervalInsideAnotherIsRefusedAtBuildNamingBoth() {
    SystemTask inner = logging("inner").everySeconds(2);
    SystemTask outer = group("outer", group("middle", inner).when(() -> true)).every(3);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> schedule(outer))
        .withMessageContainingAll("inner", "every 2.0 seconds", "outer", "every 3 ticks");
  }

  @Test
  void twoIntervalsOnOneTaskAreRefusedAtBuild() {
    SystemTask twice = SPAWN.every(2).every(3);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> schedule(twice))
        .withMessageContainingAll("spawn", "every 2 ticks", "every 3 ticks");
  }

  @Test
  void runRefusesAScheduleWithAnIntervalBeforeAnythingHappens() {
    world.commands().spawn(Unit.of(1));
    Schedule schedule = schedule(logging("first"), group("off", SPAWN.every(1)).when(() -> false));

    assertThatIllegalStateException()
        .isThrownBy(() -> schedule.run(1))
        .withMessageContainingAll("spawn", "interval", "tick");

    assertThat(log).isEmpty();
    assertThat(living.count()).isZero();
    schedule.tick(1);
    assertThat(log).containsExactly("first");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \t"})
  void aBlankNameIsRefused(String name) {
    List<ThrowingCallable> calls =
        List.of(() -> SPAWN.named(name), () -> group(name), () -> SystemTask.of(name, () -> {}));

    assertThat(calls)
        .allSatisfy(
            call ->
                assertThatIllegalArgumentException()
                    .isThrownBy(call)
                    .withMessageContaining("blank"));
  }

  @Test
  void aNullIsRefusedAtOnceSayingWhatItWas() {
    assertNullNamed("name", () -> SPAWN.named(null));
    assertNullNamed("name", () -> group(null));
    assertNullNamed("name", () -> SystemTask.of(null, () -> {}));
    assertNullNamed("action", () -> SystemTask.of("task", null));
    assertNullNamed("system", () -> group("group", SPAWN, null));
    assertNullNamed("condition", () -> SPAWN.when(null));
    assertNullNamed("seed", () -> Schedule.builder(world).seed(null));
  }

  @Test
  void aTaskThatTheUserImplementedIsRefusedPointingToTheFactory() {
    SystemTask homemade = () -> "homemade";

    assertThatIllegalArgumentException()
        .isThrownBy(() -> group("group", homemade))
        .withMessageContainingAll("homemade", "SystemTask.of");
  }

  private static void assertNullNamed(String what, ThrowingCallable call) {
    assertThatNullPointerException().isThrownBy(call).withMessageContaining(what);
  }
}
