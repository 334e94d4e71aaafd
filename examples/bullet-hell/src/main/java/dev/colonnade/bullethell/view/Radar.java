package dev.colonnade.bullethell.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Vector2;
import dev.colonnade.Run;
import dev.colonnade.bullethell.art.Art;
import dev.colonnade.bullethell.art.Palette;
import dev.colonnade.bullethell.data.Ammo;
import dev.colonnade.bullethell.data.Arena;
import dev.colonnade.bullethell.data.HazardQuery;
import dev.colonnade.bullethell.data.Player;
import dev.colonnade.bullethell.data.PlayerQuery;
import dev.colonnade.bullethell.data.Warship;
import dev.colonnade.bullethell.data.WarshipQuery;

/** Draws a map of the whole arena, with every bullet on it. */
final class Radar {
  private static final float RADIUS = 100;
  private static final float X = Renderer.WIDTH - RADIUS - 16;
  private static final float Y = RADIUS + 48;
  private static final float RANGE = Arena.RADIUS + 480;
  private static final float SCALE = RADIUS / RANGE;

  private final Pen pen;
  private final Art art;

  Radar(Pen pen, Art art) {
    this.pen = pen;
    this.art = art;
  }

  @Run
  void draw(HazardQuery hazards, WarshipQuery ships, PlayerQuery players) {
    pen.colour(Palette.STEEL).stamp(art.disc(), X, Y, 2 * RADIUS + 4);
    pen.colour(Palette.PANEL).stamp(art.disc(), X, Y, 2 * RADIUS);
    TextureRegion dot = art.square();
    for (HazardQuery.Batch batch : hazards.batches()) {
      pen.colour(Palette.of(batch.bullet().ammo()), 0.4f);
      float[] x = batch.position().x();
      float[] y = batch.position().y();
      for (int row = batch.from(); row < batch.to(); row++) {
        if (Vector2.len2(x[row], y[row]) < RANGE * RANGE) {
          mark(dot, x[row], y[row], 1);
        }
      }
    }
    pen.colour(Color.WHITE);
    for (Warship ship : ships) {
      mark(art.of(Ammo.RED), ship.position().x(), ship.position().y(), 16);
    }
    Player player = players.first();
    if (player != null) {
      pen.colour(Palette.MINT);
      mark(dot, player.position().x(), player.position().y(), 7);
    }
  }

  private void mark(TextureRegion picture, float x, float y, float size) {
    pen.stamp(picture, X + x * SCALE, Y + y * SCALE, size);
  }
}
