package dev.colonnade.bullethell;

import com.badlogic.gdx.Gdx;
import dev.colonnade.bullethell.play.Game;
import java.nio.file.Path;

/** Starts the game, with the inspector if the system property {@code inspect} is true. */
public final class BulletHell {
  private BulletHell() {}

  public static void main(String[] args) {
    try (Game game = new Game(Path.of("bullet-hell.save"))) {
      if (Boolean.getBoolean("inspect")) {
        game.inspect(builder -> builder.rememberAddress(Path.of("target", "inspector-address")));
      }
      Window.open(
          game,
          renderer -> {
            Keyboard.drive(game, Gdx.input, Gdx.graphics.getDeltaTime());
            renderer.draw();
          });
    }
  }
}
