package dev.colonnade.bullethell.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.bullethell.art.Art;
import dev.colonnade.bullethell.art.Palette;
import dev.colonnade.bullethell.data.Arena;
import dev.colonnade.bullethell.data.Look;
import dev.colonnade.bullethell.data.Position;

/** Draws the nebula and stars, which drift by at different depths, and the arena's fence. */
final class Backdrop {
  private static final float NEBULA_SPAN = 2_000;
  private static final float NEBULA_DRIFT = 0.15f;
  private static final int STARS = 420;
  private static final int FENCE_POSTS = 480;

  private final Pen pen;
  private final Art art;
  private final Camera camera;
  private final TextureRegion nebula;

  Backdrop(Pen pen, Art art, Camera camera) {
    this.pen = pen;
    this.art = art;
    this.camera = camera;
    nebula = new TextureRegion(art.nebula());
  }

  @Run
  void draw() {
    float u = camera.left() * NEBULA_DRIFT / NEBULA_SPAN;
    float v = camera.bottom() * NEBULA_DRIFT / NEBULA_SPAN;
    nebula.setRegion(u, v + Camera.HEIGHT / NEBULA_SPAN, u + Camera.WIDTH / NEBULA_SPAN, v);
    pen.colour(Color.WHITE)
        .picture(nebula, camera.left(), camera.bottom(), Camera.WIDTH, Camera.HEIGHT);
    drawStars();
    drawFence();
  }

  private void drawStars() {
    KeyedRandom sky = KeyedRandom.of(1);
    for (int star = 0; star < STARS; star++) {
      float nearness = sky.nextFloat(0.2f, 0.6f);
      float x = wrap(sky.nextFloat(Camera.WIDTH) - camera.left() * nearness, Camera.WIDTH);
      float y = wrap(sky.nextFloat(Camera.HEIGHT) - camera.bottom() * nearness, Camera.HEIGHT);
      pen.colour(Palette.TEXT, nearness)
          .stamp(art.square(), camera.left() + x, camera.bottom() + y, 1 + 2.5f * nearness);
    }
  }

  private void drawFence() {
    pen.colour(Palette.SKY, 0.7f);
    for (int post = 0; post < FENCE_POSTS; post++) {
      float angle = post * MathUtils.PI2 / FENCE_POSTS;
      Position at = Arena.CENTRE.moved(angle, Arena.RADIUS + 30);
      pen.stamp(art.of(Look.SHOT), at.x(), at.y(), 44, angle + MathUtils.HALF_PI);
    }
  }

  private static float wrap(float value, float size) {
    return value - size * MathUtils.floor(value / size);
  }
}
