package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.Bullet;
import dev.colonnade.bullethell.data.HazardQuery;
import dev.colonnade.bullethell.data.Hull;
import dev.colonnade.bullethell.data.Lifetime;
import dev.colonnade.bullethell.data.Missile;
import dev.colonnade.bullethell.data.Pilot;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.Shield;
import dev.colonnade.bullethell.data.Shockwave;
import dev.colonnade.bullethell.data.Shot;
import dev.colonnade.bullethell.data.ShotRef;
import dev.colonnade.bullethell.data.Target;
import dev.colonnade.bullethell.data.TargetQuery;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Neighbour;
import dev.colonnade.spatial.Neighbours;

/**
 * Settles hits. These systems change the world itself, not a buffer, so what one hit destroys is
 * dead by the next, although the grids still list it. That is all it takes to avoid double hits.
 */
final class Collisions {
  private static final float SHOT_RADIUS = 9;
  private static final float CELL = 48;

  /** The value that the grid keeps for each enemy. */
  private static final int RADIUS = 0;

  private final Grid2 bullets = new Grid2(CELL);
  private final Grid2 enemies = new Grid2(CELL);
  private float largestEnemy;

  @Run
  void index(HazardQuery hazards, TargetQuery targets) {
    bullets.clear();
    for (HazardQuery.Batch batch : hazards.batches()) {
      float[] x = batch.position().x();
      float[] y = batch.position().y();
      for (int row = batch.from(); row < batch.to(); row++) {
        bullets.add(batch.entity(row), x[row], y[row]);
      }
    }
    bullets.build();

    enemies.clear();
    largestEnemy = 0;
    for (Target target : targets) {
      Position at = target.position();
      float radius = target.hull().radius();
      enemies.add(target.entity(), at.x(), at.y()).value(RADIUS, radius);
      largestEnemy = Math.max(largestEnemy, radius);
    }
    enemies.build();
  }

  @ForEach
  void sweep(Shockwave wave, Position centre, Lifetime lifetime, ArenaWorld world) {
    for (Neighbour bullet : bulletsTouching(centre, Effects.radiusOf(wave, lifetime))) {
      world.destroy(bullet.entity());
    }
  }

  /** A shot clears a path through bullets, and each one costs it a point of power. */
  @ForEach(without = Missile.class)
  void cancelBullets(
      Entity entity, ShotRef shot, Position position, KeyedRandom random, ArenaWorld world) {
    for (Neighbour bullet : bulletsTouching(position, SHOT_RADIUS)) {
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
    for (Neighbour enemy : enemies.within(position.x(), position.y(), SHOT_RADIUS + largestEnemy)) {
      if (enemy.distance() <= SHOT_RADIUS + enemy.value(RADIUS) && world.isAlive(enemy.entity())) {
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
    for (Neighbour bullet : bulletsTouching(position, hull.radius())) {
      if (world.destroy(bullet.entity())) {
        Damage.hurtPlayer(world, player, random);
        return;
      }
    }
  }

  private Neighbours bulletsTouching(Position centre, float radius) {
    return bullets.within(centre.x(), centre.y(), radius + Bullet.RADIUS);
  }
}
