package dev.colonnade.tests.dynamic;

import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.FormerName;
import dev.colonnade.IndexKey;
import dev.colonnade.Query;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.Transient;
import dev.colonnade.WorldEvent;
import java.util.List;

/** One of each thing that a tool has to learn about. */
@Schema({
  Zoo.Animal.class,
  Zoo.Asleep.class,
  Zoo.Badge.class,
  Zoo.Cage.class,
  Zoo.Diet.class,
  Zoo.Everything.class,
  Zoo.Feeds.class,
  Zoo.Gaze.class,
  Zoo.Hunts.class,
  Zoo.Pen.class,
  Zoo.Roar.class,
  Zoo.Vigour.class,
  Zoo.Weather.class
})
interface Zoo {
  enum Mood {
    CALM,
    @FormerName("CROSS")
    ANGRY
  }

  record Spot(@Default("1.5") float x, @FormerName("z") float y) {}

  record Area(@FormerName("from") Spot low, Spot high) {}

  /** Has no equals. */
  static final class Recipe {}

  @Component
  @FormerName("Beast")
  record Animal(
      @Default("Rex") String name,
      @Default("ANGRY") Mood mood,
      Entity mate,
      @Transient int cache) {}

  @Component(enableable = true)
  record Asleep() {}

  @Component
  record Badge(@IndexKey int number) {}

  @Component
  record Cage(Area area, int bars) {}

  @Component
  @Transient
  @SuppressWarnings("ArrayRecordComponent") // To be copied by the constructor.
  record Diet(List<String> foods, int[] hours, Recipe recipe) {
    public Diet {
      foods = foods == null ? List.of() : List.copyOf(foods);
      hours = hours == null ? null : hours.clone();
      recipe = recipe == null ? null : new Recipe();
    }
  }

  @Component
  record Everything(boolean z, byte b, short s, char c, int i, long j, float f, double d) {}

  @Component
  record Gaze(@Default("1") float x, float y) {
    public Gaze {
      float length = (float) Math.sqrt(x * x + y * y);
      x /= length;
      y /= length;
    }
  }

  @Component(shared = true)
  record Pen(int number) {}

  @Component
  record Vigour(@Default("10") int points) {
    public Vigour {
      if (points < 0) {
        throw new IllegalArgumentException("negative points");
      }
      points = Math.min(points, 100);
    }
  }

  @Singleton
  record Weather(@Default("20") int degrees) {}

  @Relation
  record Feeds(int grams, Entity helper) {}

  @Relation(exclusive = true)
  record Hunts() {}

  @WorldEvent
  record Roar(int volume) {}

  @Query
  interface Creature {
    AnimalRef animal();
  }
}
