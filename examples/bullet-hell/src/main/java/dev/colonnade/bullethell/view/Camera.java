package dev.colonnade.bullethell.view;

import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.Matrix4;
import dev.colonnade.Run;
import dev.colonnade.Time;
import dev.colonnade.bullethell.data.Player;
import dev.colonnade.bullethell.data.PlayerQuery;

/** Keeps the player in the middle of the screen, and stays put once the player is gone. */
final class Camera {
  static final float WIDTH = 1_760;
  static final float HEIGHT = 990;

  private final SpriteBatch batch;
  private final Matrix4 projection = new Matrix4();
  private float x;
  private float y;

  Camera(SpriteBatch batch) {
    this.batch = batch;
  }

  @Run
  void follow(PlayerQuery players, Time time) {
    Player player = players.first();
    if (player != null) {
      x = player.position().x() + player.velocity().x() * time.delta();
      y = player.position().y() + player.velocity().y() * time.delta();
    }
    batch.setProjectionMatrix(projection.setToOrtho2D(left(), bottom(), WIDTH, HEIGHT));
  }

  /** Switches from the arena's coordinates to the HUD's. */
  @Run
  void faceScreen() {
    batch.setProjectionMatrix(projection.setToOrtho2D(0, 0, Renderer.WIDTH, Renderer.HEIGHT));
  }

  boolean sees(float atX, float atY, float size) {
    return Math.abs(atX - x) < WIDTH / 2 + size && Math.abs(atY - y) < HEIGHT / 2 + size;
  }

  float left() {
    return x - WIDTH / 2;
  }

  float bottom() {
    return y - HEIGHT / 2;
  }
}
