package dev.colonnade.tests.saves.evolution.after;

import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.FormerName;
import dev.colonnade.Query;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.Transient;

/** The same game's schema after a patch. */
@Schema({
  Patch.Body.class,
  Patch.Health.class,
  Patch.Ai.class,
  Patch.Heading.class,
  Patch.Owner.class,
  Patch.Item.class,
  Patch.Stunned.class,
  Patch.Color.class,
  Patch.Layer.class,
  Patch.Weather.class,
  Patch.Tally.class,
  Patch.Loves.class
})
public interface Patch {
  enum Mood {
    HAPPY,
    @FormerName("CROSS")
    ANGRY,
    CALM
  }

  @Component
  record Body(
      short g,
      double f,
      double e,
      long d,
      int c,
      float b,
      int a,
      @Default("2.5") float mass,
      @Default("rock") String kind,
      @Default("CALM") Mood mood,
      Entity holder) {}

  @Component
  @FormerName("Hp")
  record Health(@FormerName("hp") int points) {}

  @Component
  record Ai(@Default("CALM") Mood mood) {}

  @Component
  record Heading(@Default("-1") int degrees, @Transient String note) {}

  @Component(enableable = true)
  record Owner(Entity entity) {}

  @Component
  record Item(String summary) {}

  @Component
  record Stunned() {}

  @Component(shared = true)
  record Color(int rgb) {}

  @Component
  record Layer(long depth) {}

  @Singleton
  record Weather(@Default("4") int wind) {}

  @Singleton
  @FormerName("Score")
  record Tally(long points, @Default("true") boolean ranked) {}

  @Relation
  @FormerName("Likes")
  record Loves(@Default("1") int years, int much) {}

  @Query
  interface Survivor {
    Entity entity();
  }
}
