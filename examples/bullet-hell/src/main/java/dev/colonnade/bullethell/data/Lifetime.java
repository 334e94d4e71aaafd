package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** Destroys its entity when the age reaches the span. Both are in ticks. */
@Component
public record Lifetime(int age, int span) {
  public static Lifetime of(int span) {
    return new Lifetime(0, span);
  }

  /** Runs from 0 at birth to 1 at death. */
  public float progress() {
    return (float) age / span;
  }
}
