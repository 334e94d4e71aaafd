package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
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

/**
 * Settles hits. These systems change the world itself, not a buffer, so what one hit destroys is
 * dead by the next, although the grids still list it. That is all it takes to avoid double hits.
 */
final class Collisions {
  private static final float SHOT_RADIUS = 9;

  private final Grid bullets = new Grid();
  private final Grid enemies = new Grid();
  private final EntityList found = new EntityList();

  @Run
  void index(HazardQuery hazards, TargetQuery targets) {
    bullets.clear();
    for (HazardQuery.Batch batch : hazards.batches()) {
      float[] x = batch.position().x();
      float[] y = batch.position().y();
      for (int row = batch.from(); row < batch.to(); row++) {
        bullets.add(batch.entity(row), x[row], y[row], Bullet.RADIUS);
      }
    }
    enemies.clear();
    for (Target target : targets) {
      Position at = target.position();
      enemies.add(target.entity(), at.x(), at.y(), target.hull().radius());
    }
  }

  @ForEach
  void sweep(Shockwave wave, Position centre, Lifetime lifetime, ArenaWorld world) {
    for (Entity bullet : bullets.overlapping(centre, Effects.radiusOf(wave, lifetime), found)) {
      world.destroy(bullet);
    }
  }

  /** A shot clears a path through bullets, and each one costs it a point of power. */
  @ForEach(without = Missile.class)
  void cancelBullets(
      Entity entity, ShotRef shot, Position position, KeyedRandom random, ArenaWorld world) {
    for (Entity bullet : bullets.overlapping(position, SHOT_RADIUS, found)) {
      if (world.destroy(bullet)) {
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
    for (Entity enemy : enemies.overlapping(position, SHOT_RADIUS, found)) {
      if (world.isAlive(enemy)) {
        world.destroy(entity);
        Effects.sparks(world, position, shot.power(), random);
        Damage.hurtEnemy(world, enemy, shot.power(), random);
        return;
      }
    }
  }

  @ForEach(with = Pilot.class, without = Shield.class)
  void strikePlayer(
      Entity player, Position position, Hull hull, KeyedRandom random, ArenaWorld world) {
    for (Entity bullet : bullets.overlapping(position, hull.radius(), found)) {
      if (world.destroy(bullet)) {
        Damage.hurtPlayer(world, player, random);
        return;
      }
    }
  }
}
