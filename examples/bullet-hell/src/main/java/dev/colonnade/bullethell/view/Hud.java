package dev.colonnade.bullethell.view;

import static dev.colonnade.bullethell.view.Renderer.HEIGHT;
import static dev.colonnade.bullethell.view.Renderer.WIDTH;

import com.badlogic.gdx.graphics.Color;
import dev.colonnade.Run;
import dev.colonnade.bullethell.art.Palette;
import dev.colonnade.bullethell.data.HazardQuery;
import dev.colonnade.bullethell.data.Pilot;
import dev.colonnade.bullethell.data.Player;
import dev.colonnade.bullethell.data.PlayerQuery;
import dev.colonnade.bullethell.data.Progress;
import dev.colonnade.bullethell.play.Game;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Draws the gauges, the score, the list of controls, and any message. */
final class Hud {
  private static final int TOP_BAR = 54;
  private static final int BOTTOM_BAR = 32;
  private static final float LABEL_Y = HEIGHT - 16;
  private static final float VALUE_Y = HEIGHT - 37;
  private static final String[][] CONTROLS = {
    {"WASD", "move"},
    {"Mouse", "aim"},
    {"Click", "fire"},
    {"Space", "nova"},
    {"Shift", "slow"},
    {"R", "hold to rewind"},
    {"F5", "save"},
    {"F9", "load"},
    {"Esc", "quit"}
  };

  private final Pen pen;
  private final Game game;

  Hud(Pen pen, Game game) {
    this.pen = pen;
    this.game = game;
  }

  @Run
  void draw(PlayerQuery players, HazardQuery hazards, Progress progress) {
    if (game.isRewinding()) {
      drawScanLines();
      banner("Rewinding", "Let go of R to play on from here", Palette.SKY);
    } else if (players.isEmpty()) {
      banner("Ship lost", "Hold R to rewind, or press Enter to start again", Palette.DANGER);
    } else if (!game.notice().isEmpty()) {
      banner(game.notice(), "", Palette.MINT);
    }
    pen.colour(Palette.PANEL, 0.9f).box(0, HEIGHT - TOP_BAR, WIDTH, TOP_BAR);
    pen.box(0, 0, WIDTH, BOTTOM_BAR);
    pen.colour(Palette.STEEL).box(0, HEIGHT - TOP_BAR, WIDTH, 1);
    pen.box(0, BOTTOM_BAR, WIDTH, 1);
    drawGauges(players.first());
    figure("Bullets", hazards.count(), 790, Color.WHITE);
    figure("Level", progress.level(), 970, Color.WHITE);
    figure("Score", progress.score(), 1_100, Palette.GOLD);
    drawControls();
  }

  private void drawGauges(@Nullable Player player) {
    float health = player == null ? 0 : player.hull().health();
    float charge = player == null ? 0 : (float) player.pilot().novaCharge() / Pilot.FULL_CHARGE;
    gauge("Hull", health, 24, health > 0.3f ? Palette.MINT : Palette.DANGER);
    gauge(charge < 1 ? "Nova" : "Nova ready", charge, 254, Palette.GOLD);
    gauge("Rewind", game.rewindLeft(), 484, Palette.SKY);
  }

  private void gauge(String label, float share, float left, Color colour) {
    pen.colour(Palette.TEXT).text(label, left, LABEL_Y, 15);
    pen.gauge(left, VALUE_Y - 5, 200, 10, share, colour);
  }

  private void figure(String label, int value, float left, Color colour) {
    pen.colour(Palette.TEXT).text(label, left, LABEL_Y, 15);
    pen.colour(colour).text(String.format(Locale.ROOT, "%,d", value), left, VALUE_Y, 24);
  }

  private void drawControls() {
    float x = 24;
    for (String[] control : CONTROLS) {
      x = pen.colour(Palette.MINT).text(control[0], x, BOTTOM_BAR / 2f, 16) + 9;
      x = pen.colour(Palette.TEXT).text(control[1], x, BOTTOM_BAR / 2f, 16) + 40;
    }
  }

  private void banner(String title, String hint, Color colour) {
    float below = hint.isEmpty() ? 0 : 28;
    pen.colour(Palette.PANEL, 0.85f).box(340, 560 - below, WIDTH - 680, 60 + below);
    pen.colour(colour).centredText(title, WIDTH / 2f, 590, 38);
    pen.colour(Palette.TEXT).centredText(hint, WIDTH / 2f, 552, 17);
  }

  private void drawScanLines() {
    pen.colour(Palette.SKY, 0.12f);
    for (int y = 0; y < HEIGHT; y += 6) {
      pen.box(0, y, WIDTH, 2);
    }
  }
}
