package dev.colonnade.bullethell.rules;

import dev.colonnade.Run;
import dev.colonnade.bullethell.data.Bullet;
import dev.colonnade.bullethell.data.HazardQuery;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.Target;
import dev.colonnade.bullethell.data.TargetQuery;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Neighbours;

/** Finds bullets and enemies by place. It is filled in each tick, so a rewind can ignore it. */
final class Grids {
  /** The value that the grid keeps for each enemy. */
  static final int RADIUS = 0;

  private static final float CELL = 48;

  private final Grid2 bullets = new Grid2(CELL);
  private final Grid2 enemies = new Grid2(CELL);
  private float largestEnemy;

  @Run
  void fill(HazardQuery hazards, TargetQuery targets) {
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

  Neighbours bulletsTouching(Position centre, float radius) {
    return bullets.within(centre.x(), centre.y(), radius + Bullet.RADIUS);
  }

  /** Returns the enemies that the circle would touch if each were as large as the largest. */
  Neighbours enemiesAround(Position centre, float radius) {
    return enemies.within(centre.x(), centre.y(), radius + largestEnemy);
  }

  /** Returns one enemy, or none. */
  Neighbours nearestEnemy(Position centre, float range) {
    return enemies.nearestWithin(centre.x(), centre.y(), range, 1);
  }
}
