// Frozen with release 0.1.0. Never change this file.
package tour;

import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import tour.data.Data.Position;
import tour.data.Data.Score;
import tour.data.PhysicsSystems;

final class Schedules {
  private final GameWorld world = GameWorld.create();
  private final Rules rules = new Rules();
  private final Entity red = world.spawn(Game.ship(0, 1, "red"));
  private final Entity blue = world.spawn(Game.ship(0, 2, "blue"));
  private final Entity green = world.spawn(Game.ship(0, 3, "green"));

  private Schedules() {}

  static void run() {
    new Schedules().workersAndFences();
    new Schedules().parameters();
    new Schedules().changesInALoop();
    new Schedules().budget();
  }

  private void workersAndFences() {
    world.addFrozen(blue);
    world.spawnMany(20_000, Game.ship(0, 0, "grey"));
    try (Schedule schedule =
        Schedule.builder(world)
            .add(PhysicsSystems.move(), PhysicsSystems.bury(), RulesSystems.census(rules))
            .fence()
            .add(PhysicsSystems.count())
            .workers(3)
            .threadFactory(Executors.defaultThreadFactory())
            .build()) {
      schedule.tick(2);
      same(world.getScore(), new Score(3));
      schedule.run(0.5f);
      same(schedule.describe().contains(PhysicsSystems.move().name()), true);
    }
    lists(rules.seen, "20003 living at 2.0", "3 living at 0.5");
    lists(
        List.of(world.getPosition(red), world.getPosition(blue)),
        new Position(2.5f, 5),
        new Position(0, 0));
    lists(List.of(world.time().elapsed(), world.time().tickCount()), 2.0, 1L);
  }

  private void parameters() {
    world.addFrozen(red);
    world.removeVelocity(red);
    world.addShield(blue, 1);
    world.removeHealth(blue);
    world.addShield(green, 1);
    world.setShieldEnabled(green, false);
    world.addChases(blue, red, 5);
    world.addChases(green, red, 6);
    world.attach(blue, green);
    tick(RulesSystems.inspect(rules), RulesSystems.follow(rules));
    lists(
        rules.seen,
        "blue - 2.0",
        "blue chases 1 at 5.0 under 3",
        "green chases 1 at 6.0 alone",
        "red 1 -");
    lists(List.of(world.getShield(blue).power(), world.getShield(green).power()), 8, 1);
  }

  private void changesInALoop() {
    EntityList greys = new EntityList();
    world.spawnMany(3, Game.ship(0, 4, "grey"), greys);
    tick(RulesSystems.spread(), RulesSystems.tally());
    lists(
        Stream.of(red, blue, green, greys.get(0), greys.get(1), greys.get(2))
            .map(ship -> world.getHealth(ship).points())
            .toList(),
        11,
        12,
        13,
        14,
        14,
        14);
    same(world.getScore(), new Score(7 + 6));
  }

  private void budget() {
    try (Schedule schedule =
        Schedule.builder(world).add(RulesSystems.launch()).commandBudget(5).build()) {
      schedule.tick(1);
      same(schedule.commandStats().overflowCount(), 2L);
    }
    same(world.entityCount(), 3 + 5);
  }

  private void tick(SystemTask... tasks) {
    try (Schedule schedule = Schedule.of(world, tasks)) {
      schedule.tick(1);
    }
  }
}
