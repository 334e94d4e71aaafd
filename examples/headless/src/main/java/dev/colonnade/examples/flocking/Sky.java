package dev.colonnade.examples.flocking;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.examples.picture.Exposure;

/** Everything that the flocking world holds. The sky wraps around at its edges. */
@Schema(Sky.Bird.class)
interface Sky {
  int WIDTH = Exposure.WIDTH;
  int HEIGHT = Exposure.HEIGHT;

  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float x, float y) {}

  @Bundle
  record Bird(Position position, Velocity velocity) {}

  @Query
  interface Flier {
    Position position();

    Velocity velocity();
  }
}
