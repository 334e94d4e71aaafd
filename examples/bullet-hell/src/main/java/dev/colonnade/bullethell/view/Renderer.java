package dev.colonnade.bullethell.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.colonnade.Schedule;
import dev.colonnade.bullethell.art.Art;
import dev.colonnade.bullethell.play.Game;

/** Draws frames with a schedule of its own, which runs without advancing the world's time. */
public final class Renderer implements Disposable {
  /** The size of the screen in the units of the HUD. A window of another size scales it. */
  public static final int WIDTH = 1280;

  public static final int HEIGHT = 720;

  private final Game game;
  private final Art art = new Art();
  private final SpriteBatch batch = new SpriteBatch(4_000);
  private final Viewport viewport = new FitViewport(WIDTH, HEIGHT);
  private final Schedule schedule;

  public Renderer(Game game) {
    this.game = game;
    batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
    Pen pen = new Pen(batch, art);
    Camera camera = new Camera(batch);
    Scene scene = new Scene(pen, art, camera);
    schedule =
        Schedule.of(
            game.world(),
            CameraSystems.follow(camera),
            BackdropSystems.draw(new Backdrop(pen, art, camera)),
            SceneSystems.drawBullets(scene),
            SceneSystems.drawSprites(scene),
            SceneSystems.drawShield(scene),
            SceneSystems.drawHealth(scene),
            CameraSystems.faceScreen(camera),
            HudSystems.draw(new Hud(pen, game)),
            RadarSystems.draw(new Radar(pen, art)));
  }

  public void resize(int width, int height) {
    viewport.update(width, height);
  }

  /** The systems see the time since the last tick as their delta. */
  public void draw() {
    ScreenUtils.clear(Color.BLACK);
    batch.begin();
    schedule.run(game.sinceTick());
    batch.end();
  }

  @Override
  public void dispose() {
    schedule.close();
    batch.dispose();
    art.dispose();
  }
}
