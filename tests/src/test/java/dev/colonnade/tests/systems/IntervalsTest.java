package dev.colonnade.tests.systems;

import static dev.colonnade.SystemTask.group;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntervalsTest extends ScheduleFixture {
  private final List<Time> seen = new ArrayList<>();
  private final SystemTask watch = Tasks.takingTheTime(seen::add);

  @Test
  void aTickIntervalRunsAtMultiplesWithThatTicksDeltaMultiplied() {
    tick(schedule(watch.every(3)), 1, 1, 2, 1, 1, 0, 1);

    assertThat(seen).containsExactly(new Time(6, 4, 3), new Time(0, 6, 6));
  }

  @Test
  void aTimeIntervalRunsWhenAMultipleIsReachedOrPassed() {
    tick(schedule(watch.everySeconds(1)), 0, 0.5f, 0.5f, 0, 0.75f, 0.75f, 0.25f);

    assertThat(seen).containsExactly(new Time(1, 1, 3), new Time(1, 2.5, 6));
  }

  @Test
  void aTickThatPassesSeveralMultiplesRunsTheTaskOnceForThemAll() {
    tick(schedule(watch.everySeconds(0.5)), 1.75f, 0.25f);

    assertThat(seen).containsExactly(new Time(1.5f, 1.75, 1), new Time(0.5f, 2, 2));
  }

  @Test
  void theDeltasOfATimeIntervalDoNotDriftFromTheClock() {
    Schedule schedule = schedule(watch.everySeconds(0.1));
    for (int tick = 0; tick < 6_003; tick++) {
      schedule.tick(1 / 60f);
    }

    assertThat(seen).hasSize(1_000).allMatch(time -> time.delta() == 0.1f);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-12, 1e-300, Double.MIN_VALUE})
  void aTinyIntervalCoversEachTickInWhichTimePasses(double seconds) {
    tick(schedule(watch.everySeconds(seconds)), 0.5f, 0, 2);

    assertThat(seen).containsExactly(new Time(0.5f, 0.5, 1), new Time(2, 2.5, 3));
  }

  @Test
  void aHugeIntervalIsNotDue() {
    tick(schedule(watch.everySeconds(Double.MAX_VALUE), watch.every(Integer.MAX_VALUE)), 1, 1e38f);

    assertThat(seen).isEmpty();
  }

  @Test
  void aDeltaTooLargeForAFloatStaysFinite() {
    tick(schedule(watch.every(2), watch.everySeconds(5e38)), 3e38f, 3e38f);

    assertThat(seen).extracting(Time::delta).containsExactly(Float.MAX_VALUE, Float.MAX_VALUE);
  }

  @Test
  void everySystemInsideAnIntervalSeesItsDeltaAndNothingElseDoes() {
    SystemTask inner = group("inner", Tasks.takingTheTimeInParallel(seen::add)).when(() -> true);
    SystemTask onWorld = Tasks.takingTheWorld(w -> seen.add(w.time()));

    tick(schedule(group("slow", watch, inner, onWorld).every(2), watch), 1, 1);

    assertThat(seen).extracting(Time::delta).containsExactly(1f, 2f, 2f, 1f, 1f);
  }

  @Test
  void anIntervalFollowsTheWorldsClockWhicheverScheduleTickedIt() {
    tick(schedule(), 1, 1);

    tickOnce(watch.every(3), watch.everySeconds(3), watch.every(2), watch.everySeconds(2));

    assertThat(seen).containsExactly(new Time(3, 3, 3), new Time(3, 3, 3));
  }

  @Test
  void aTurnThatAConditionRefusedIsNotMadeUpLater() {
    BooleanSupplier late = () -> world.time().tickCount() > 2;

    tick(schedule(watch.every(2).when(late), watch.everySeconds(2).when(late)), 1, 1, 1, 1);

    assertThat(seen).containsExactly(new Time(2, 4, 4), new Time(2, 4, 4));
  }

  @Test
  void systemsOfDifferentIntervalsAndGroupsOverlapEachWithItsOwnDelta() {
    Phaser meeting = new Phaser(2);
    Set<Float> deltas = ConcurrentHashMap.newKeySet();
    Consumer<Time> meet =
        time -> {
          deltas.add(time.delta());
          meeting.arriveAndAwaitAdvance();
        };
    tick(schedule(), 1, 1);

    schedule(
            2,
            group("slow", Tasks.takingTheTimeInParallel(meet)).every(3),
            Tasks.takingTheTimeInParallel(meet).every(2),
            Tasks.takingTheTimeInParallel(meet).everySeconds(1.5))
        .tick(1);

    assertThat(deltas).containsExactlyInAnyOrder(3f, 1.5f);
  }
}
