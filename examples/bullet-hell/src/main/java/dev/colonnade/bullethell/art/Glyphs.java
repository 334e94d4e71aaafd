package dev.colonnade.bullethell.art;

import com.badlogic.gdx.graphics.Color;
import java.util.HashMap;
import java.util.Map;

/** A font of capitals, digits and the comma, made of straight strokes. */
final class Glyphs {
  /**
   * Each entry is a character and its strokes. A stroke is a run of points, and a point is a digit
   * for x (0 to 4) and a digit for y (0 to 6).
   */
  private static final String STROKES =
      """
      A 000516364540 0343|B 00063645443303 3342413000|C 4536160501103041|D 00063645413000
      E 46060040 0333|F 460600 0333|G 45361605011030414323|H 0006 4046 0343|I 1030 2026 1636
      J 4641301001|K 0006 461303 1340|L 060040|M 0006234640|N 00064046|O 100105163645413010
      P 00063645443303|Q 100105163645413010 2240|R 00063645443303 2340|S 453616050413334241301001
      T 0646 2620|U 060110304146|V 062046|W 0600234046|X 0046 0640|Y 062346 2320|Z 06460040
      0 100105163645413010 2224|1 152620 1030|2 05163645440040|3 05163645443323 334241301001
      4 30360242|5 4606043443413000|6 36160501103041423303|7 064610
      8 13040516364544331302011030414233|9 10304145361605041343|, 2110
      """;

  private Glyphs() {}

  static Map<Character, Painting> paintAll() {
    Map<Character, Painting> glyphs = new HashMap<>();
    for (String entry : STROKES.strip().split("[|\n]", -1)) {
      Painting glyph = new Painting(32);
      for (String stroke : entry.substring(2).split(" ", -1)) {
        glyph.fill(Shape.path(pointsOf(stroke)).grown(0.11f), Color.WHITE);
      }
      glyphs.put(entry.charAt(0), glyph);
    }
    return glyphs;
  }

  private static float[] pointsOf(String stroke) {
    float[] points = new float[stroke.length()];
    for (int i = 0; i < points.length; i++) {
      int middle = i % 2 == 0 ? 2 : 3;
      points[i] = (stroke.charAt(i) - '0' - middle) * 0.22f;
    }
    return points;
  }
}
