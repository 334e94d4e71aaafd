// Frozen with release 0.2.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.heard;
import static tour.Check.same;

import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tour.data.PhysicsSystems;

/** Groups, conditions, intervals, the fixed step and timings. */
final class Schedules {
  private final List<String> log = new ArrayList<>();
  private final GameWorld world = GameWorld.create();

  private Schedules() {}

  @Run
  void note(Time time) {
    log.add(time.tickCount() + " by " + time.delta());
  }

  @Run
  static void launch(GameCommands commands) {
    commands.spawn(Game.missile(0));
  }

  static void run() {
    new Schedules().groups();
    new Schedules().intervals();
    new Schedules().fixedStep();
    new Schedules().timings();
  }

  private void groups() {
    SystemTask count = SystemTask.of("count", () -> log.add("sees " + world.entityCount()));
    SystemTask volley =
        SystemTask.group(
            "volley",
            SchedulesSystems.launch(),
            SystemTask.fence(),
            SystemTask.group("after", count));
    same(volley.name(), "volley");
    same(count.named("census").name(), "census");
    same(count.name(), "count");
    try (Schedule schedule = Schedule.of(world, volley.when(() -> world.entityCount() < 2))) {
      for (int i = 0; i < 3; i++) {
        schedule.tick(1);
      }
    }
    heard(log, "sees 1", "sees 2");
  }

  private void intervals() {
    SystemTask note = SchedulesSystems.note(this);
    try (Schedule schedule = Schedule.of(world, note.every(3), note.everySeconds(1))) {
      for (int i = 0; i < 4; i++) {
        schedule.tick(0.5f);
      }
      heard(log, "2 by 1.0", "3 by 1.5", "4 by 1.0");
      world.resetTime(new Time(0.5f, 100, 200));
      same(world.time(), new Time(0.5f, 100, 200));
      schedule.tick(2);
      heard(log, "201 by 6.0", "201 by 2.0");
      fails(IllegalStateException.class, () -> schedule.run(1));
    }
    fails(
        IllegalArgumentException.class,
        () -> Schedule.of(world, SystemTask.group("outer", note.every(2)).every(2)));
  }

  private void fixedStep() {
    try (Schedule schedule = Schedule.of(world, SchedulesSystems.note(this))) {
      Schedule.FixedStep step = schedule.fixedStep(0.25f).maxSteps(2);
      same(step.advance(0.375), 1);
      same(step.alpha(), 0.5f);
      same(step.advance(0.875), 2);
      same(step.droppedSeconds(), 0.5);
      heard(log, "1 by 0.25", "2 by 0.25", "3 by 0.25");
    }
    same(Schedule.FixedStep.of(1, () -> log.add("tick")).advance(2.5), 2);
    heard(log, "tick", "tick");
  }

  private void timings() {
    world.onAddPosition((entity, position) -> log.add("added"));
    try (Schedule schedule =
        Schedule.builder(world)
            .seed(() -> 1)
            .add(SchedulesSystems.launch())
            .fence()
            .add(PhysicsSystems.glide().when(() -> true))
            .build()) {
      schedule.tick(1);
      Map<String, String> parts = new HashMap<>();
      long nanos = 0;
      for (Schedule.Timing timing : schedule.timings()) {
        parts.put(timing.name(), timing.kind() + " " + timing.stage() + " " + timing.rows());
        nanos += timing.nanos();
      }
      same(nanos > 0, true);
      same(parts.get("seed"), Schedule.Timing.Kind.SEED + " 0 0");
      same(parts.get("Schedules.launch"), Schedule.Timing.Kind.SYSTEM + " 1 0");
      same(parts.get("fence 1"), Schedule.Timing.Kind.APPLY + " 0 1");
      same(parts.get("hooks of fence 1"), Schedule.Timing.Kind.HOOKS + " 0 1");
      same(parts.get("condition of Physics.glide"), Schedule.Timing.Kind.CONDITION + " 0 1");
      same(parts.get("Physics.glide"), "SYSTEM 2 1");
    }
  }
}
