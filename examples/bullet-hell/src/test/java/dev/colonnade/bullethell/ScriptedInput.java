package dev.colonnade.bullethell;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.backends.headless.mock.input.MockInput;
import java.util.Set;

/** A keyboard and mouse that a test holds. */
final class ScriptedInput extends MockInput {
  private final Set<Integer> keys;
  private final double aim;

  /** Holds the fire button and some keys, with the mouse so many degrees around the ship. */
  ScriptedInput(int aimDegrees, Integer... keys) {
    this.keys = Set.of(keys);
    this.aim = Math.toRadians(aimDegrees);
  }

  @Override
  public boolean isKeyPressed(int key) {
    return keys.contains(key);
  }

  @Override
  public boolean isKeyJustPressed(int key) {
    return keys.contains(key);
  }

  @Override
  public boolean isButtonPressed(int button) {
    return button == Buttons.LEFT;
  }

  @Override
  public int getX() {
    return (int) (Gdx.graphics.getWidth() / 2.0 + 200 * Math.cos(aim));
  }

  @Override
  public int getY() {
    return (int) (Gdx.graphics.getHeight() / 2.0 - 200 * Math.sin(aim));
  }
}
