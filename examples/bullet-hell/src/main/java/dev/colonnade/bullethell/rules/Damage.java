package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.HullRef;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.ProgressRef;

/**
 * What a hit does. The inspector can take any component away, or make a ship its own bullet, so
 * that it is gone before it is hurt.
 */
final class Damage {
  static final int PER_BULLET = 20;

  private static final int SHIELD_TICKS = 60;

  private Damage() {}

  static void hurtPlayer(ArenaWorld world, Entity player, KeyedRandom random) {
    if (!world.isAlive(player)) {
      return;
    }
    Position position = world.getPosition(player);
    if (survives(world, player, PER_BULLET)) {
      world.addShield(player, SHIELD_TICKS);
      world.setShieldEnabled(player, true);
      Effects.shockwave(world, position, 110);
    } else {
      Effects.explosion(world, position, 50, random);
      world.destroy(player);
    }
  }

  /** A carrier takes its turrets with it, but only what was shot down earns a bounty. */
  static void hurtEnemy(ArenaWorld world, Entity enemy, int points, KeyedRandom random) {
    if (!world.isAlive(enemy) || survives(world, enemy, points)) {
      return;
    }
    ProgressRef progress = world.progressRef();
    progress.score(progress.score() + world.getEnemy(enemy).bounty());
    Effects.explosion(world, world.getPosition(enemy), world.getHull(enemy).radius(), random);
    for (Entity turret : world.childrenOf(enemy)) {
      if (world.hasPosition(turret)) {
        Effects.explosion(world, world.getPosition(turret), 20, random);
      }
    }
    if (world.hasPatrol(enemy)) {
      progress.carriersDown(progress.carriersDown() + 1);
      Effects.shockwave(world, world.getPosition(enemy), 480);
    }
    world.destroy(enemy);
  }

  private static boolean survives(ArenaWorld world, Entity entity, int damage) {
    HullRef hull = world.hullRef(entity);
    hull.points(hull.points() - damage);
    hull.lastHitTick(world.time().tickCount());
    return hull.points() > 0;
  }
}
