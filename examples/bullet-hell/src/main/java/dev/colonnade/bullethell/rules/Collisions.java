package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.Hull;
import dev.colonnade.bullethell.data.Lifetime;
import dev.colonnade.bullethell.data.Missile;
import dev.colonnade.bullethell.data.Pilot;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.Shield;
import dev.colonnade.bullethell.data.Shockwave;
import dev.colonnade.bullethell.data.Shot;
import dev.colonnade.bullethell.data.ShotRef;
import dev.colonnade.spatial.Neighbour;

/**
 * Settles hits. These systems change the world itself, not a buffer, so what one hit destroys is
 * dead by the next, although the grids still list it. That is all it takes to avoid double hits.
 */
final class Collisions {
  private static final float SHOT_RADIUS = 9;

  private final Grids grids;

  Collisions(Grids grids) {
    this.grids = grids;
  }

  @ForEach
  void sweep(Shockwave wave, Position centre, Lifetime lifetime, ArenaWorld world) {
    for (Neighbour bullet : grids.bulletsTouching(centre, Effects.radiusOf(wave, lifetime))) {
      world.destroy(bullet.entity());
    }
  }

  /** A shot clears a path through bullets, and each one costs it a point of power. */
  @ForEach(without = Missile.class)
  void cancelBullets(
      Entity entity, ShotRef shot, Position position, KeyedRandom random, ArenaWorld world) {
    for (Neighbour bullet : grids.bulletsTouching(position, SHOT_RADIUS)) {
      if (world.destroy(bullet.entity())) {
        Effects.sparks(world, position, 1, random);
        shot.power(shot.power() - 1);
        if (shot.power() == 0) {
          world.destroy(entity);
          return;
        }
      }
    }
  }

  @ForEach
  void strikeEnemies(
      Entity entity, Shot shot, Position position, KeyedRandom random, ArenaWorld world) {
    for (Neighbour enemy : grids.enemiesAround(position, SHOT_RADIUS)) {
      if (enemy.distance() <= SHOT_RADIUS + enemy.value(Grids.RADIUS)
          && world.isAlive(enemy.entity())) {
        world.destroy(entity);
        Effects.sparks(world, position, shot.power(), random);
        Damage.hurtEnemy(world, enemy.entity(), shot.power(), random);
        return;
      }
    }
  }

  @ForEach(with = Pilot.class, without = Shield.class)
  void strikePlayer(
      Entity player, Position position, Hull hull, KeyedRandom random, ArenaWorld world) {
    for (Neighbour bullet : grids.bulletsTouching(position, hull.radius())) {
      if (world.destroy(bullet.entity())) {
        Damage.hurtPlayer(world, player, random);
        return;
      }
    }
  }
}
