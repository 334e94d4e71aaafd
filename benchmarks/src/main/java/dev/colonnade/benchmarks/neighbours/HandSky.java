package dev.colonnade.benchmarks.neighbours;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Query;
import dev.colonnade.Schema;

/** The peer's world. Its types have the example's names, so it loads the example's saves. */
@Schema(HandSky.Bird.class)
interface HandSky {
  /** Constants, so that the JIT can turn the peer's divisions into multiplications. */
  int WIDTH = Integer.getInteger("sky.width", 960);

  int HEIGHT = Integer.getInteger("sky.height", 540);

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
