package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Time;
import dev.colonnade.bullethell.data.ArenaCommands;
import dev.colonnade.bullethell.data.HeadingRef;
import dev.colonnade.bullethell.data.Missile;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.Target;
import dev.colonnade.bullethell.data.TargetQuery;
import dev.colonnade.bullethell.data.Targeting;
import dev.colonnade.bullethell.data.TargetingView;
import dev.colonnade.bullethell.data.Velocity;
import dev.colonnade.bullethell.data.VelocityRef;
import dev.colonnade.spatial.Neighbour;

/** Guides missiles. One whose enemy is destroyed loses its edge, and so locks on to another. */
final class Homing {
  static final float SPEED = 520;

  private static final float RANGE = 650;
  private static final float TURN_PER_SECOND = 4.2f;

  private final Grids grids;

  Homing(Grids grids) {
    this.grids = grids;
  }

  @ForEach(with = Missile.class, without = Targeting.class)
  void lockOn(Entity missile, Position position, ArenaCommands commands) {
    for (Neighbour enemy : grids.nearestEnemy(position, RANGE)) {
      commands.addTargeting(missile, enemy.entity());
    }
  }

  @ForEach
  static void chase(
      TargetingView lock,
      Position position,
      HeadingRef heading,
      VelocityRef velocity,
      TargetQuery targets,
      Time time) {
    Target target = targets.get(lock.target());
    if (target != null) {
      float error =
          (float)
              Math.IEEEremainder(
                  position.angleTo(target.position()) - heading.angle(), 2 * Math.PI);
      float limit = TURN_PER_SECOND * time.delta();
      heading.angle(heading.angle() + Math.max(-limit, Math.min(error, limit)));
      velocity.set(Velocity.toward(heading.angle(), SPEED));
    }
  }
}
