package fleet;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import java.time.LocalDate;

/** A hundred ships sail for ten ticks, in which the ten weakest sink. */
final class Simulation {
  private Simulation() {}

  static FleetWorld run() {
    FleetWorld world = launch();
    try (Schedule schedule =
        Schedule.builder(world)
            .add(VoyageSystems.move(), VoyageSystems.corrode())
            .fence()
            .add(VoyageSystems.count(new Voyage()))
            .workers(2)
            .build()) {
      for (int tick = 0; tick < 10; tick++) {
        schedule.tick(0.5f);
      }
    }
    return world;
  }

  private static FleetWorld launch() {
    FleetWorld world = FleetWorld.create();
    Entity[] ships = new Entity[100];
    for (int i = 0; i < ships.length; i++) {
      Hull hull = new Hull(i + 1, i % 2 == 0 ? Faction.RED : Faction.BLUE);
      ships[i] =
          world.spawn(
              new Ship(new Position(new Vec2(i, 0)), new Velocity(1, 2), hull, new Livery(i % 3)));
    }
    world.attach(world.spawn(), ships[0]);
    world.addStunned(ships[98]);
    world.addStunned(ships[97]);
    world.setStunnedEnabled(ships[97], false);
    world.addFlagship(ships[99], "Argo", ships[98], LocalDate.of(2001, 2, 3));
    world.addGuarding(ships[98], ships[99], 7.5f);
    world.onRemoveHull((ship, hull) -> world.spawn());
    return world;
  }
}
