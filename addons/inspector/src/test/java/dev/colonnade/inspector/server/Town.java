package dev.colonnade.inspector.server;

import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;

/** A schema with every kind of type and field. */
@Schema({
  Town.Name.class,
  Town.Position.class,
  Town.Health.class,
  Town.Scalars.class,
  Town.Range.class,
  Town.Asleep.class,
  Town.Team.class,
  Town.Bag.class,
  Town.Owes.class,
  Town.Weather.class
})
interface Town {
  enum Mood {
    CALM,
    ANGRY
  }

  record Vec2(float x, float y) {}

  @Component
  record Name(String text) {}

  @Component
  record Position(Vec2 at) {}

  @Component(enableable = true)
  record Health(@Default("10") int points) {
    public Health {
      points = Math.min(100, points);
    }
  }

  @Component
  record Scalars(
      boolean on,
      byte tiny,
      short small,
      char letter,
      long big,
      double precise,
      Mood mood,
      Entity other) {}

  @Component
  record Range(int low, int high) {
    public Range {
      if (high <= low) {
        throw new IllegalArgumentException("high is too small");
      }
    }
  }

  @Component(enableable = true)
  record Asleep() {}

  @Component(shared = true)
  record Team(int number) {}

  @Component
  record Bag(Object contents) {}

  @Relation
  record Owes(long coins) {}

  @Singleton
  record Weather(float wind) {}
}
