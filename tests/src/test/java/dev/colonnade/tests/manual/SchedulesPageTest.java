package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The code of docs/schedules.md. */
class SchedulesPageTest {
  private final GameWorld world = GameWorld.create();
  private final Combat combat = new Combat();

  @Test
  void systemAfterAFenceSeesTheCommandsBeforeIt() {
    fighter(1);
    fighter(2);
    // @start region=schedule
    try (Schedule schedule =
        Schedule.builder(world)
            .add(CombatSystems.burn(), CombatSystems.bury())
            .fence()
            .add(CombatSystems.show(combat))
            .build()) {
      schedule.tick(1 / 60f);
    }
    // @end
    assertThat(combat.shown).containsExactly(1);
    assertThat(world.time().tickCount()).isEqualTo(1);
  }

  @Test
  void aGroupRunsAtItsIntervalsUntilItsConditionFails() {
    Entity fighter = fighter(50);
    // @start region=groups
    SystemTask fighting =
        SystemTask.group(
            "fighting",
            CombatSystems.burn().every(10),
            CombatSystems.bury(),
            SystemTask.fence(),
            CombatSystems.show(combat).everySeconds(1).named("status line"));

    Schedule schedule =
        Schedule.of(
            world,
            SystemTask.of("input", this::pollInput),
            fighting.when(() -> world.getScore().points() < 100));
    // @end
    for (int tick = 0; tick < 200; tick++) {
      schedule.tick(1 / 60f);
    }

    assertThat(world.getHealth(fighter).points()).isEqualTo(41);
    assertThat(combat.shown).containsExactly(1);
  }

  @Test
  void aFrameBecomesWholeTicksAndARemainder() {
    Schedule schedule = Schedule.of(world);
    float frameSeconds = 2.5f / 60;
    boolean paused = false;
    // @start region=fixed-step
    Schedule.FixedStep step = schedule.fixedStep(1 / 60f);

    // In each frame:
    if (!paused) {
      step.advance(frameSeconds);
    }
    float blend = step.alpha();
    // @end
    assertThat(world.time().tickCount()).isEqualTo(2);
    assertThat(blend).isBetween(0.49f, 0.51f);
  }

  @Test
  void timingsNameASlowSystem() {
    Schedule schedule =
        Schedule.of(world, SystemTask.of("nap", SchedulesPageTest::spinPastTwoMillis));
    schedule.tick(1);
    List<String> slow = new ArrayList<>();
    // @start region=timings
    for (Schedule.Timing timing : schedule.timings()) {
      if (timing.nanos() > 2_000_000) {
        slow.add(timing.name());
      }
    }
    // @end
    assertThat(slow).contains("nap");
  }

  @Test
  void aClientThatJoinsLateTakesTheServersTime() {
    double serverElapsed = 100;
    long serverTick = 6_000;
    // @start region=reset-time
    world.resetTime(new Time(1 / 60f, serverElapsed, serverTick));
    // @end
    Schedule.of(world).tick(0.5f);

    assertThat(world.time()).isEqualTo(new Time(0.5f, 100.5, 6_001));
  }

  private static void spinPastTwoMillis() {
    long start = System.nanoTime();
    while (System.nanoTime() - start <= 2_000_000) {
      Thread.onSpinWait();
    }
  }

  private void pollInput() {
    world.setScore(world.getScore().points() + 1);
  }

  private Entity fighter(int health) {
    Entity fighter = world.spawn(Data.missile(0, 0));
    world.addHealth(fighter, health);
    return fighter;
  }
}
