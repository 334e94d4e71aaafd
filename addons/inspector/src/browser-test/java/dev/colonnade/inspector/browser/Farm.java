package dev.colonnade.inspector.browser;

import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;

/** The schema of the world that the page shows. */
@Schema({
  Farm.Name.class,
  Farm.Position.class,
  Farm.Speed.class,
  Farm.Health.class,
  Farm.Pedigree.class,
  Farm.Coat.class,
  Farm.Herd.class,
  Farm.Owes.class,
  Farm.Weather.class
})
interface Farm {
  enum Shade {
    WHITE,
    BLACK
  }

  @Component
  record Name(String text) {}

  @Component
  record Position(float x, float y) {}

  @Component
  record Speed(float x) {}

  @Component(enableable = true)
  record Health(@Default("10") int points) {
    public Health {
      if (points < 0) {
        throw new IllegalArgumentException("points must not be negative");
      }
    }
  }

  @Component
  record Pedigree(long genes, Entity mother) {}

  @Component
  record Coat(Shade shade, int length) {}

  @Component(shared = true)
  record Herd(int number) {}

  @Relation
  record Owes(long coins) {}

  @Singleton
  record Weather(float wind) {}
}
