package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** Something that can be hit. */
@Component
public record Hull(int points, int maxPoints, float radius, long lastHitTick) {
  public float health() {
    return (float) points / maxPoints;
  }
}
