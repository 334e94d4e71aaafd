package dev.colonnade.examples.flocking;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schema;

/** Everything that the flocking world holds. The sky wraps around at its edges. */
@Schema(Sky.Bird.class)
interface Sky {
  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float x, float y) {}

  @Bundle
  record Bird(Position position, Velocity velocity) {}

  @Query
  interface Flier {
    Entity entity();

    Position position();

    Velocity velocity();
  }
}
