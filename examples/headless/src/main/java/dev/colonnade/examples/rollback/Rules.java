package dev.colonnade.examples.rollback;

import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Schedule;
import dev.colonnade.examples.rollback.Duel.Moves;
import dev.colonnade.examples.rollback.Duel.Pilot;
import dev.colonnade.examples.rollback.Duel.Position;
import dev.colonnade.examples.rollback.Duel.Ship;
import dev.colonnade.examples.rollback.Duel.Shot;
import dev.colonnade.examples.rollback.Duel.Speed;
import dev.colonnade.examples.rollback.Duel.Target;

/** The duel's systems. All their state is in the world, so a restore leaves nothing behind. */
final class Rules {
  private static final int WIDTH = 40;
  private static final int LANES = 5;

  private Rules() {}

  /** Spawns the ships, and returns the schedule that plays the duel. */
  static Schedule start(DuelWorld world) {
    world.spawn(new Ship(new Position(0, 0), new Pilot(true, 0)));
    world.spawn(new Ship(new Position(WIDTH, 0), new Pilot(false, 0)));
    return Schedule.of(world, RulesSystems.act(), RulesSystems.fly());
  }

  @ForEach
  static void act(PositionRef ship, Pilot pilot, Moves moves, DuelCommands commands) {
    switch (pilot.left() ? moves.left() : moves.right()) {
      case UP -> ship.y(Math.floorMod(ship.y() + 1, LANES));
      case DOWN -> ship.y(Math.floorMod(ship.y() - 1, LANES));
      case FIRE -> commands.spawn(new Shot(ship.get(), new Speed(pilot.left() ? 1 : -1)));
      case WAIT -> {}
    }
  }

  @ForEach
  static void fly(
      HandleView shot,
      PositionRef position,
      Speed speed,
      TargetQuery targets,
      DuelCommands commands) {
    position.x(position.x() + speed.x());
    if (position.x() > 0 && position.x() < WIDTH) {
      return;
    }
    commands.destroy(shot.get());
    for (Target target : targets) {
      if (target.position().equals(position.get())) {
        target.pilot().hitsTaken(target.pilot().hitsTaken() + 1);
      }
    }
  }
}
