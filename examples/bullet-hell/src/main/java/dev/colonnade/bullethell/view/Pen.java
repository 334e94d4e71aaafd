package dev.colonnade.bullethell.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.bullethell.art.Art;
import dev.colonnade.bullethell.art.Palette;

/** Draws pictures, boxes and text in the current colour. */
final class Pen {
  private static final float LETTER_SPACING = 0.66f;

  private final SpriteBatch batch;
  private final Art art;

  Pen(SpriteBatch batch, Art art) {
    this.batch = batch;
    this.art = art;
  }

  Pen colour(Color colour) {
    return colour(colour, 1);
  }

  Pen colour(Color colour, float alpha) {
    batch.setColor(colour.r * alpha, colour.g * alpha, colour.b * alpha, alpha);
    return this;
  }

  /** Draws a picture around a point. */
  void stamp(TextureRegion picture, float x, float y, float size) {
    batch.draw(picture, x - size / 2, y - size / 2, size, size);
  }

  void stamp(TextureRegion picture, float x, float y, float size, float radians) {
    float half = size / 2;
    batch.draw(
        picture, x - half, y - half, half, half, size, size, 1, 1, radians * MathUtils.radDeg);
  }

  void picture(TextureRegion picture, float left, float bottom, float width, float height) {
    batch.draw(picture, left, bottom, width, height);
  }

  void box(float left, float bottom, float width, float height) {
    picture(art.square(), left, bottom, width, height);
  }

  /** Draws a bar that is filled from the left, by a share from 0 to 1. */
  void gauge(float left, float bottom, float width, float height, float share, Color colour) {
    colour(Palette.STEEL, 0.7f).box(left, bottom, width, height);
    colour(colour).box(left, bottom, width * share, height);
  }

  /** Writes a line whose middle is at the height y, and returns where it ends. */
  float text(String text, float left, float y, float size) {
    for (int i = 0; i < text.length(); i++) {
      TextureRegion glyph = art.glyph(text.charAt(i));
      if (glyph != null) {
        stamp(glyph, left + (i + 0.5f) * size * LETTER_SPACING, y, size);
      }
    }
    return left + widthOf(text, size);
  }

  void centredText(String text, float x, float y, float size) {
    text(text, x - widthOf(text, size) / 2, y, size);
  }

  private static float widthOf(String text, float size) {
    return text.length() * size * LETTER_SPACING;
  }
}
