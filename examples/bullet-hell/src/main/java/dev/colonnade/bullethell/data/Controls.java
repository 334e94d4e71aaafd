package dev.colonnade.bullethell.data;

import dev.colonnade.Singleton;

/** What the player does in this tick: the only input that the rules have. */
@Singleton
public record Controls(
    float moveX, float moveY, float aim, boolean slow, boolean fire, boolean nova) {
  public static final Controls IDLE = new Controls(0, 0, 0, false, false, false);
}
