package dev.colonnade.bullethell.data;

import dev.colonnade.Default;
import dev.colonnade.Singleton;

/** How often lost carriers return, and how near the player they may appear. */
@Singleton
public record Waves(@Default("420") int ticksApart, @Default("500") float safeDistance) {
  public Waves {
    if (ticksApart < 1) {
      throw new IllegalArgumentException("Waves must be at least 1 tick apart");
    }
  }
}
