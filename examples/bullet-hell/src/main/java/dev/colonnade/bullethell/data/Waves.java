package dev.colonnade.bullethell.data;

import dev.colonnade.Singleton;

/** How often lost carriers return, and how near the player they may appear. */
@Singleton
public record Waves(int ticksApart, float safeDistance) {
  public Waves {
    if (ticksApart < 1) {
      throw new IllegalArgumentException("Waves must be at least 1 tick apart");
    }
  }
}
