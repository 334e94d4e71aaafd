package dev.colonnade.benchmarks.prefabs;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Query;
import dev.colonnade.Schema;

/** The data of this package's programs. */
@Schema({Navy.Ship.class, Navy.Turret.class})
interface Navy {
  @Component
  record Berth(float x, float y) {}

  @Component
  record Course(float x, float y) {}

  @Component
  record Hull(int points, int most) {}

  @Component
  record Gun(float reload, int damage) {}

  @Bundle
  record Ship(Berth berth, Course course, Hull hull) {}

  @Bundle
  record Turret(Berth berth, Hull hull, Gun gun) {}

  @Query
  interface Afloat {
    HullView hull();
  }
}
