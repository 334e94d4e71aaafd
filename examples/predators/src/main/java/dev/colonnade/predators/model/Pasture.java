package dev.colonnade.predators.model;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;

/** All that the world holds. The seed and the rules are part of it, and so of its saves. */
@Schema({
  Pasture.Tuft.class,
  Pasture.Animal.class,
  Pasture.Sheep.class,
  Pasture.Wolf.class,
  Pasture.Seed.class,
  Rules.class,
  Census.class
})
interface Pasture {
  /** The field's width and height. Each unit square has one tuft. */
  int SIZE = 40;

  @Component
  record Position(float x, float y) {}

  @Component
  record Heading(float radians) {}

  @Component
  record Energy(float amount) {}

  /** Ripe at a height of 1. */
  @Component
  record Grass(float height) {}

  @Component
  record Sheep() {}

  @Component
  record Wolf() {}

  @Singleton
  record Seed(long value) {}

  @Bundle
  record Tuft(Position position, Grass grass) {}

  @Bundle
  record Animal(Position position, Heading heading, Energy energy) {}

  @Query
  interface Plant {
    Entity entity();

    PositionView position();

    GrassView grass();
  }

  @Query(with = Sheep.class)
  interface Grazer {
    Entity entity();

    PositionView position();

    EnergyRef energy();
  }

  @Query(with = Wolf.class)
  interface Hunter {
    PositionView position();

    EnergyRef energy();
  }
}
