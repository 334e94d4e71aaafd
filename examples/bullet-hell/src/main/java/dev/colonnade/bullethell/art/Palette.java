package dev.colonnade.bullethell.art;

import com.badlogic.gdx.graphics.Color;
import dev.colonnade.bullethell.data.Ammo;

/** The game's colours. The player's things are mint, and nothing of the enemy's is. */
public final class Palette {
  public static final Color MINT = Color.valueOf("4dffc8");
  public static final Color DANGER = Color.valueOf("ff4d5e");
  public static final Color GOLD = Color.valueOf("ffc24d");
  public static final Color SKY = Color.valueOf("6cb8ff");
  public static final Color TEXT = Color.valueOf("a9b6d6");
  public static final Color PANEL = Color.valueOf("070914");
  public static final Color STEEL = Color.valueOf("3a4166");

  private static final Color ROSE = Color.valueOf("ff3d9a");
  private static final Color VIOLET = Color.valueOf("9b5cff");
  private static final Color AMBER = Color.valueOf("ff9a24");
  private static final Color AZURE = Color.valueOf("2f8cff");

  private Palette() {}

  public static Color of(Ammo ammo) {
    return switch (ammo) {
      case ROSE -> ROSE;
      case VIOLET -> VIOLET;
      case AMBER -> AMBER;
      case AZURE -> AZURE;
      case RED -> DANGER;
    };
  }

  static Color faded(Color colour, float alpha) {
    return new Color(colour.r, colour.g, colour.b, alpha);
  }
}
