package dev.colonnade.bullethell.art;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import dev.colonnade.KeyedRandom;

/** Paints clouds that tile without a seam. */
final class Nebula {
  private static final int SIZE = 256;

  private Nebula() {}

  static Pixmap paint() {
    Pixmap pixmap = new Pixmap(SIZE, SIZE, Pixmap.Format.RGB888);
    for (int y = 0; y < SIZE; y++) {
      for (int x = 0; x < SIZE; x++) {
        float purple = clouds(x, y, 1);
        float teal = clouds(x, y, 2);
        pixmap.drawPixel(
            x,
            y,
            Color.rgba8888(
                0.015f + 0.2f * purple,
                0.018f + 0.03f * purple + 0.13f * teal,
                0.05f + 0.26f * purple + 0.2f * teal,
                1));
      }
    }
    return pixmap;
  }

  private static float clouds(int x, int y, int seed) {
    float sum = 0;
    for (int cells = 4; cells <= 64; cells *= 2) {
      sum += 2 * noise((float) x * cells / SIZE, (float) y * cells / SIZE, cells, seed) / cells;
    }
    return sum * sum * sum;
  }

  private static float noise(float x, float y, int cells, int seed) {
    float sum = 0;
    for (int corner = 0; corner < 4; corner++) {
      int column = (int) x + corner % 2;
      int row = (int) y + corner / 2;
      KeyedRandom random = KeyedRandom.of(seed, cells, column % cells, row % cells);
      sum += random.nextFloat() * weight(x - column) * weight(y - row);
    }
    return sum;
  }

  private static float weight(float offset) {
    float near = 1 - Math.abs(offset);
    return near * near * (3 - 2 * near);
  }
}
