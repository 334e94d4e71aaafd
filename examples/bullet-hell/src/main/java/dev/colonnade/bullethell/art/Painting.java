package dev.colonnade.bullethell.art;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.Arrays;

/**
 * A square picture whose sides run from -1 to 1. Its colours are premultiplied, so one blend mode
 * serves both paint, which covers what is behind it, and glow, which adds to it.
 */
final class Painting {
  private final int size;
  private final Color[] pixels;

  Painting(int size) {
    this.size = size;
    pixels = new Color[size * size];
    Arrays.setAll(pixels, i -> new Color());
  }

  Painting fill(Shape shape, Color colour) {
    for (int i = 0; i < pixels.length; i++) {
      float cover = MathUtils.clamp(0.5f - shape.distance(x(i), y(i)) * size / 2, 0, 1);
      pixels[i].lerp(colour.r, colour.g, colour.b, 1, cover * colour.a);
    }
    return this;
  }

  /** Adds light that fades with distance from the shape, and is gone at the picture's rim. */
  Painting glow(Shape shape, float reach, Color colour) {
    for (int i = 0; i < pixels.length; i++) {
      float rim = MathUtils.clamp((1 - Vector2.len(x(i), y(i))) * 8, 0, 1);
      float light =
          colour.a * rim * (float) Math.exp(-Math.max(0, shape.distance(x(i), y(i))) / reach);
      pixels[i].add(colour.r * light, colour.g * light, colour.b * light, 0);
    }
    return this;
  }

  /** Fills a shape and gives it a bright edge. */
  Painting plate(Shape shape, Color face, Color edge) {
    return fill(shape, face).fill(shape.outline(3.2f / size), edge);
  }

  Pixmap toPixmap() {
    Pixmap pixmap = new Pixmap(size, size, Pixmap.Format.RGBA8888);
    pixmap.setBlending(Pixmap.Blending.None);
    for (int i = 0; i < pixels.length; i++) {
      pixmap.drawPixel(i % size, i / size, Color.rgba8888(pixels[i]));
    }
    return pixmap;
  }

  private float x(int pixel) {
    return (pixel % size + 0.5f) / size * 2 - 1;
  }

  private float y(int pixel) {
    int row = pixel / size;
    return 1 - (row + 0.5f) / size * 2;
  }
}
