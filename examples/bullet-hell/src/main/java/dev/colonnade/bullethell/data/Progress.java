package dev.colonnade.bullethell.data;

import dev.colonnade.Singleton;

/** How far the player has come. */
@Singleton
public record Progress(int score, int carriersDown) {
  public int level() {
    return 1 + carriersDown / 3;
  }
}
