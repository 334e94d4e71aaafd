package dev.colonnade.bullethell.data;

import dev.colonnade.Bundle;

/** What every shot and effect has. */
@Bundle
public record Body(Position position, Velocity velocity, Heading heading, Sprite sprite) {
  public static Body resting(Position position, Look look, float size) {
    return new Body(position, Velocity.STILL, new Heading(0), new Sprite(look, size));
  }

  public static Body flying(Position position, float angle, float speed, Look look, float size) {
    return new Body(
        position, Velocity.toward(angle, speed), new Heading(angle), new Sprite(look, size));
  }
}
