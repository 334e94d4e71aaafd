package fleet;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Run;
import dev.colonnade.Time;

final class Voyage {
  @ForEach(without = Stunned.class, parallel = true)
  static void move(PositionRef position, Velocity velocity, Time time) {
    position.atX(position.atX() + velocity.x() * time.delta());
    position.atY(position.atY() + velocity.y() * time.delta());
  }

  @ForEach(parallel = true)
  static void corrode(Entity ship, HullRef hull, FleetCommands commands) {
    hull.points(hull.points() - 1);
    if (hull.points() == 0) {
      commands.destroy(ship);
    }
  }

  @Run
  void count(MoverQuery movers, CensusRef census) {
    census.moving(movers.count());
  }
}
