package dev.colonnade.bullethell.art;

import static dev.colonnade.bullethell.art.Palette.DANGER;
import static dev.colonnade.bullethell.art.Palette.GOLD;
import static dev.colonnade.bullethell.art.Palette.MINT;
import static dev.colonnade.bullethell.art.Palette.STEEL;
import static dev.colonnade.bullethell.art.Palette.faded;
import static dev.colonnade.bullethell.art.Shape.circle;
import static dev.colonnade.bullethell.art.Shape.path;
import static dev.colonnade.bullethell.art.Shape.polygon;
import static dev.colonnade.bullethell.art.Shape.symmetric;

import com.badlogic.gdx.graphics.Color;
import dev.colonnade.bullethell.data.Ammo;
import dev.colonnade.bullethell.data.Look;

/** The pictures of ships, bullets and effects. All of them point along the x axis. */
final class Sprites {
  private static final Color DARK = Color.valueOf("141728");
  private static final Color ARMOUR = Color.valueOf("252a47");
  private static final Color TRIM = Color.valueOf("9aa6e0");
  private static final Color FLAME = Color.valueOf("ff7a2e");
  private static final Shape CENTRE = circle(0, 0, 0);

  private Sprites() {}

  static Painting of(Ammo ammo) {
    Color colour = Palette.of(ammo);
    return new Painting(32)
        .glow(CENTRE.grown(0.3f), 0.24f, faded(colour, 0.55f))
        .fill(CENTRE.grown(0.36f), colour)
        .fill(CENTRE.grown(0.19f), faded(Color.WHITE, 0.92f));
  }

  static Painting of(Look look) {
    return switch (look) {
      case FIGHTER -> fighter();
      case CARRIER -> carrier();
      case MAIN_TURRET -> mainTurret();
      case WING_TURRET -> wingTurret();
      case MISSILE -> missile();
      case SHOT -> streak(MINT, 0.07f);
      case SPARK -> streak(GOLD, 0.03f);
      case TRAIL -> new Painting(32).glow(path(-0.3f, 0, 0.3f, 0), 0.2f, faded(MINT, 0.75f));
      case FLASH ->
          new Painting(128)
              .glow(CENTRE.grown(0.08f), 0.2f, FLAME)
              .glow(CENTRE.grown(0.05f), 0.08f, Color.WHITE);
      case RING -> ring();
    };
  }

  static Painting disc() {
    return new Painting(192).fill(CENTRE.grown(0.99f), Color.WHITE);
  }

  private static Painting fighter() {
    Shape wings =
        symmetric(0.3f, 0.1f, -0.1f, 0.3f, 0.16f, 0.44f, -0.3f, 0.56f, -0.52f, 0.36f, -0.34f, 0.1f);
    Shape body = symmetric(0.74f, 0.01f, 0.2f, 0.16f, -0.36f, 0.18f, -0.46f, 0.07f);
    return new Painting(96)
        .glow(wings.plus(body), 0.13f, faded(MINT, 0.6f))
        .plate(wings, Color.valueOf("0d4a48"), MINT)
        .plate(body, Color.valueOf("dcfff6"), Color.WHITE)
        .fill(CENTRE.grown(0.14f), DARK)
        .fill(CENTRE.grown(0.075f), MINT);
  }

  private static Painting carrier() {
    Shape hull =
        symmetric(
            0.62f, 0.05f, 0.88f, 0.09f, 0.74f, 0.2f, 0.42f, 0.27f, 0.2f, 0.42f, -0.24f, 0.42f,
            -0.46f, 0.28f, -0.72f, 0.25f, -0.68f, 0.06f);
    Shape pylons =
        polygon(0.04f, 0.3f, 0.2f, 0.62f, 0.44f, 0.68f, 0.66f, 0.56f, 0.46f, 0.38f, 0.32f, 0.2f)
            .plus(
                polygon(
                    -0.06f, 0.3f, -0.2f, 0.62f, -0.44f, 0.68f, -0.7f, 0.6f, -0.48f, 0.38f, -0.34f,
                    0.2f))
            .mirrored();
    Shape deck =
        symmetric(
            0.56f, 0.11f, 0.36f, 0.18f, 0.16f, 0.33f, -0.2f, 0.33f, -0.4f, 0.19f, -0.6f, 0.15f);
    Shape engines = path(-0.74f, 0.11f, -0.75f, 0.2f).mirrored();
    Shape lights =
        path(0.76f, 0.13f, 0.42f, 0.215f)
            .plus(path(0.15f, 0.375f, -0.19f, 0.375f))
            .plus(path(-0.5f, 0.6f, -0.6f, 0.585f))
            .mirrored();
    Shape vents =
        path(0.38f, 0.05f, 0.5f, 0.05f).plus(path(-0.38f, 0.07f, -0.54f, 0.07f)).mirrored();
    return new Painting(256)
        .glow(hull.plus(pylons), 0.05f, faded(TRIM, 0.3f))
        .glow(engines, 0.07f, FLAME)
        .plate(pylons, DARK, TRIM)
        .plate(hull, ARMOUR, TRIM)
        .plate(deck, STEEL, DARK)
        .fill(vents.grown(0.016f), DARK)
        .glow(lights, 0.02f, DANGER)
        .fill(engines.grown(0.018f), Color.WHITE);
  }

  private static Painting mainTurret() {
    return new Painting(96)
        .plate(path(0.4f, 0, 0.7f, 0).grown(0.09f).spokes(8), ARMOUR, TRIM)
        .plate(CENTRE.grown(0.54f), DARK, TRIM)
        .fill(CENTRE.grown(0.36f).outline(0.06f), DANGER)
        .glow(CENTRE.grown(0.16f), 0.16f, DANGER)
        .fill(CENTRE.grown(0.14f), Color.WHITE);
  }

  private static Painting wingTurret() {
    return new Painting(64)
        .plate(CENTRE.grown(0.52f), DARK, DANGER)
        .fill(path(0, 0.13f, 0.82f, 0.13f).grown(0.065f).mirrored(), TRIM)
        .plate(symmetric(0.34f, 0.2f, 0, 0.33f, -0.32f, 0.2f), STEEL, TRIM)
        .glow(CENTRE.grown(0.07f), 0.09f, DANGER);
  }

  private static Painting missile() {
    Shape body = symmetric(0.66f, 0.01f, 0.36f, 0.13f, -0.24f, 0.13f, -0.5f, 0.34f, -0.44f, 0.05f);
    return new Painting(40).glow(body, 0.16f, faded(MINT, 0.8f)).fill(body, Color.WHITE);
  }

  private static Painting streak(Color colour, float width) {
    Shape core = path(-0.4f, 0, 0.4f, 0);
    return new Painting(48).glow(core.grown(width), 0.11f, colour).glow(core, width, Color.WHITE);
  }

  private static Painting ring() {
    Shape rim = CENTRE.grown(0.87f).outline(0.006f);
    return new Painting(384)
        .glow(rim, 0.05f, faded(MINT, 0.7f))
        .glow(rim, 0.006f, faded(Color.WHITE, 0.35f));
  }
}
