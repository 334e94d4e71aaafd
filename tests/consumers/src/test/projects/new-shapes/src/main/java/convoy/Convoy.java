package convoy;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import fleet.Faction;
import fleet.FleetCommands;
import fleet.FleetWorld;
import fleet.MoverQuery;
import fleet.Position;
import fleet.Vec2;
import fleet.VelocityRef;
import fleet.VelocityView;

/** Uses shapes that are newer than the jar of its components, its world and one of its queries. */
public final class Convoy {
  @Query
  interface Driven {
    HandleView self();

    VelocityRef velocity();

    Position position();
  }

  private Convoy() {}

  @ForEach(parallel = true)
  static void escort(MoverQuery.Batch batch, FleetCommands commands) {
    for (int row = batch.from(); row < batch.to(); row++) {
      commands.addVelocity(batch.entity(row), batch.position().atX()[row], 0);
    }
  }

  @ForEach
  static void scuttle(HandleView self, VelocityView velocity, FleetCommands commands) {
    if (velocity.x() > 2) {
      commands.destroy(self.get());
    }
  }

  public static void main(String[] args) {
    FleetWorld world = FleetWorld.create();
    for (int i = 1; i <= 3; i++) {
      Entity ship = world.spawn();
      world.add(ship, new Position(new Vec2(i, 10)));
      world.addHull(ship, 1, Faction.values()[0]);
    }
    try (Schedule schedule =
        Schedule.builder(world)
            .add(ConvoySystems.escort())
            .fence()
            .add(ConvoySystems.scuttle())
            .build()) {
      schedule.tick(1);
    }
    DrivenQuery driven = new DrivenQuery(world);
    driven.forEach(ship -> ship.velocity().set(ship.velocity().x(), ship.position().at().y()));
    for (Driven ship : driven.sortedBy(each -> each.velocity().x())) {
      System.out.println(driven.get(ship.self().get()).velocity());
    }
  }
}
