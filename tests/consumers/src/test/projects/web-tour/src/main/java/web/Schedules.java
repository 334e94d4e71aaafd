package web;

import static web.Check.*;
import static web.Game.ship;

import dev.colonnade.*;
import java.util.*;
import web.Game.*;

/** Systems of every kind, on a schedule's one worker. */
final class Schedules {
  private final GameWorld world = GameWorld.create();
  private final List<Integer> counts = new ArrayList<>();

  static void check() {
    new Schedules().groupsAndTimings();
    new Schedules().fixedSteps();
    new Schedules().budgetsAndFailures();
  }

  @ForEach(parallel = true)
  static void burn(HealthRef health, Score score) {
    health.points(health.points() - score.points());
  }

  @ForEach(parallel = true)
  static void bury(HandleView self, Health health, GameCommands commands) {
    if (health.points() <= 0) {
      commands.destroy(self.get());
    }
  }

  @ForEach(parallel = true)
  static void breed(Health health, PilotIndex pilots, GameCommands commands) {
    commands.spawn(ship(pilots.countById(1), health.points()));
  }

  @Run
  void count(MoverQuery movers) {
    counts.add(movers.count());
  }

  @Run
  static void misbehave(GameWorld world) {
    world.resetTime(world.time());
  }

  private void groupsAndTimings() {
    world.spawnMany(3000, ship(0, 10));
    world.spawn(ship(0, 100));
    SystemTask fighting =
        SystemTask.group(
            "fighting",
            SchedulesSystems.burn().every(2),
            SchedulesSystems.bury(),
            SystemTask.fence());
    try (Schedule schedule =
        Schedule.builder(world)
            .add(fighting.when(() -> world.entityCount() > 1))
            .add(SchedulesSystems.count(this).everySeconds(1).named("census"))
            .seed(() -> world.getScore().points())
            .build()) {
      for (int tick = 0; tick < 6; tick++) {
        schedule.tick(0.5f);
      }
      inOrder(counts, 3001, 1, 1);
      mentions(schedule.describe(), "workers: 1");
      mentions(schedule.describe(), "uses Health");
      mentions(schedule.timings(), "census");
      refused("interval", () -> schedule.run(1));
    }
  }

  private void fixedSteps() {
    world.resetTime(new Time(0, 0, 10));
    Schedule schedule = Schedule.of(world, SystemTask.of("spawn", world::spawn));
    Schedule.FixedStep step = schedule.fixedStep(0.25f).maxSteps(2);
    equal(step.advance(0.625), 2);
    equal(step.alpha(), 0.5f);
    Schedule.FixedStep idle = Schedule.FixedStep.of(0.25f, () -> {}).maxSteps(2);
    equal(idle.advance(1.125), 2);
    equal(idle.droppedSeconds(), 0.5);
    schedule.run(0);
    equal(world.time().tickCount(), 12L);
    equal(world.entityCount(), 3);
  }

  private void budgetsAndFailures() {
    world.spawnMany(3000, ship(0, 1));
    Schedule breeding =
        Schedule.builder(world).add(SchedulesSystems.breed()).fence().commandBudget(2000).build();
    breeding.tick(1);
    equal(world.entityCount(), 5000);
    equal(breeding.commandStats().overflowCount(), 1000L);

    Schedule failing = Schedule.of(world, SchedulesSystems.breed(), SchedulesSystems.misbehave());
    refused("schedule", () -> failing.tick(1));
    equal(world.entityCount(), 5000);
  }
}
