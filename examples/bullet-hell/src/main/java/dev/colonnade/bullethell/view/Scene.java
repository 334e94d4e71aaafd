package dev.colonnade.bullethell.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.colonnade.ForEach;
import dev.colonnade.Run;
import dev.colonnade.Time;
import dev.colonnade.bullethell.art.Art;
import dev.colonnade.bullethell.art.Palette;
import dev.colonnade.bullethell.data.Drawable;
import dev.colonnade.bullethell.data.DrawableQuery;
import dev.colonnade.bullethell.data.Enemy;
import dev.colonnade.bullethell.data.HazardQuery;
import dev.colonnade.bullethell.data.Hull;
import dev.colonnade.bullethell.data.HullView;
import dev.colonnade.bullethell.data.LifetimeColumns;
import dev.colonnade.bullethell.data.LifetimeView;
import dev.colonnade.bullethell.data.Look;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.PositionColumns;
import dev.colonnade.bullethell.data.Shield;
import dev.colonnade.bullethell.data.Sprite;
import dev.colonnade.bullethell.data.Velocity;
import dev.colonnade.bullethell.data.VelocityColumns;
import org.jspecify.annotations.Nullable;

/** Draws the arena's contents, each moved on by the time that has passed since the last tick. */
final class Scene {
  private static final float BULLET_SIZE = 28;
  private static final float BULLET_FADE_TICKS = 20;
  private static final int HURT_TICKS = 3;
  private static final Color HURT = Color.valueOf("ffb0a0");

  private final Pen pen;
  private final Art art;
  private final Camera camera;

  Scene(Pen pen, Art art, Camera camera) {
    this.pen = pen;
    this.art = art;
    this.camera = camera;
  }

  /** Reads the columns themselves. A batch has one kind of bullet, and so one picture. */
  @ForEach
  void drawBullets(HazardQuery.Batch batch, Time time) {
    pen.colour(Color.WHITE);
    TextureRegion picture = art.of(batch.bullet().ammo());
    PositionColumns position = batch.position();
    VelocityColumns velocity = batch.velocity();
    LifetimeColumns lifetime = batch.lifetime();
    for (int row = batch.from(); row < batch.to(); row++) {
      float x = position.x()[row] + velocity.x()[row] * time.delta();
      float y = position.y()[row] + velocity.y()[row] * time.delta();
      if (camera.sees(x, y, BULLET_SIZE)) {
        int ticksLeft = lifetime.span()[row] - lifetime.age()[row];
        pen.stamp(picture, x, y, BULLET_SIZE * Math.min(1, ticksLeft / BULLET_FADE_TICKS));
      }
    }
  }

  @Run
  void drawSprites(DrawableQuery drawables, Time time) {
    for (Drawable drawable : drawables.sortedBy(each -> each.sprite().look().layer())) {
      Sprite sprite = drawable.sprite();
      float x = drawable.position().x() + drawable.velocity().x() * time.delta();
      float y = drawable.position().y() + drawable.velocity().y() * time.delta();
      if (camera.sees(x, y, sprite.size())) {
        pen.colour(tintOf(drawable.hull(), time), opacityOf(sprite.look(), drawable.lifetime()))
            .stamp(art.of(sprite.look()), x, y, sprite.size(), drawable.heading().angle());
      }
    }
  }

  /** A disabled shield counts as absent, so this runs only while the shield is up. */
  @ForEach(with = Shield.class)
  void drawShield(Position position, Velocity velocity, Time time) {
    float x = position.x() + velocity.x() * time.delta();
    float y = position.y() + velocity.y() * time.delta();
    pen.colour(Color.WHITE).stamp(art.of(Look.RING), x, y, 100);
  }

  @ForEach(with = Enemy.class)
  void drawHealth(Position position, Hull hull) {
    if (hull.health() < 1) {
      float radius = hull.radius();
      pen.gauge(
          position.x() - radius,
          position.y() - radius - 14,
          2 * radius,
          5,
          hull.health(),
          Palette.GOLD);
    }
  }

  private static Color tintOf(@Nullable HullView hull, Time time) {
    boolean hurt =
        hull != null
            && hull.points() < hull.maxPoints()
            && time.tickCount() - hull.lastHitTick() < HURT_TICKS;
    return hurt ? HURT : Color.WHITE;
  }

  private static float opacityOf(Look look, @Nullable LifetimeView lifetime) {
    if (lifetime == null) {
      return 1;
    }
    float left = 1 - lifetime.get().progress();
    return look == Look.SHOT || look == Look.MISSILE ? Math.min(1, 8 * left) : left;
  }
}
