package dev.colonnade.bullethell;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.MathUtils;
import dev.colonnade.bullethell.data.Controls;
import dev.colonnade.bullethell.play.Game;

/** Says what the keys and the mouse do. */
final class Keyboard {
  private Keyboard() {}

  /** Plays one frame of the game as the input asks. */
  static void drive(Game game, Input input, float seconds) {
    if (input.isKeyJustPressed(Keys.ESCAPE)) {
      Gdx.app.exit();
    } else if (input.isKeyJustPressed(Keys.F5)) {
      game.save();
    } else if (input.isKeyJustPressed(Keys.F9)) {
      game.load();
    } else if (input.isKeyJustPressed(Keys.ENTER)) {
      game.restart();
    } else if (input.isKeyPressed(Keys.R)) {
      game.rewind(seconds);
    } else {
      game.play(seconds, controlsOf(input));
    }
  }

  private static Controls controlsOf(Input input) {
    // The ship is always in the middle of the window, whose y axis points down.
    float aim =
        MathUtils.atan2(
            Gdx.graphics.getHeight() / 2f - input.getY(),
            input.getX() - Gdx.graphics.getWidth() / 2f);
    return new Controls(
        held(input, Keys.D, Keys.RIGHT) - held(input, Keys.A, Keys.LEFT),
        held(input, Keys.W, Keys.UP) - held(input, Keys.S, Keys.DOWN),
        aim,
        held(input, Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT) > 0,
        input.isButtonPressed(Buttons.LEFT),
        input.isKeyPressed(Keys.SPACE));
  }

  private static int held(Input input, int key, int alternative) {
    return input.isKeyPressed(key) || input.isKeyPressed(alternative) ? 1 : 0;
  }
}
