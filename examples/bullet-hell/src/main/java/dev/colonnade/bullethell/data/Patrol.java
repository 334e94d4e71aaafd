package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/**
 * Marks a carrier, and gives its course: it follows a point that circles the arena's centre. It
 * starts so many degrees from the x axis, and a positive speed takes it anticlockwise.
 */
@Component
public record Patrol(float orbit, float degrees, float speed) {
  /** A scene file that breaks this rule is told so, with the line. */
  public Patrol {
    if (!(orbit > 0)) {
      throw new IllegalArgumentException("The orbit must be more than 0");
    }
  }

  public Position positionAt(double seconds) {
    return Arena.CENTRE.moved(Math.toRadians(degrees) + seconds * speed / orbit, orbit);
  }
}
