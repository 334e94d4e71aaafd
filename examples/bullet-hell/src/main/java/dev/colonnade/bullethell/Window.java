package dev.colonnade.bullethell;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Cursor.SystemCursor;
import dev.colonnade.bullethell.play.Game;
import dev.colonnade.bullethell.view.Renderer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens a window on a game, and has the driver play and draw each frame. */
final class Window extends ApplicationAdapter {
  private final Game game;
  private final Consumer<Renderer> driver;
  private @Nullable Renderer renderer;

  private Window(Game game, Consumer<Renderer> driver) {
    this.game = game;
    this.driver = driver;
  }

  /** Returns when the window has closed. */
  static void open(Game game, Consumer<Renderer> driver) {
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setTitle("Colonnade bullet hell");
    config.setWindowedMode(Renderer.WIDTH, Renderer.HEIGHT);
    config.setForegroundFPS(240);
    config.disableAudio(true);
    new Lwjgl3Application(new Window(game, driver), config);
  }

  @Override
  public void create() {
    Gdx.graphics.setSystemCursor(SystemCursor.Crosshair);
    renderer = new Renderer(game);
  }

  @Override
  public void resize(int width, int height) {
    if (renderer != null) {
      renderer.resize(width, height);
    }
  }

  @Override
  public void render() {
    if (renderer != null) {
      driver.accept(renderer);
    }
  }

  @Override
  public void dispose() {
    if (renderer != null) {
      renderer.dispose();
    }
  }
}
