package dev.colonnade.json.writing;

import dev.colonnade.ByReference;
import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.Transient;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A schema with every kind of type and field. */
@Schema({
  Zoo.Tag.class,
  Zoo.Scalars.class,
  Zoo.Position.class,
  Zoo.Body.class,
  Zoo.Health.class,
  Zoo.Hostile.class,
  Zoo.Stunned.class,
  Zoo.Material.class,
  Zoo.Loot.class,
  Zoo.Bag.class,
  Zoo.Leash.class,
  Zoo.Cached.class,
  Zoo.Selected.class,
  Zoo.Chases.class,
  Zoo.Likes.class,
  Zoo.Sees.class,
  Zoo.Score.class,
  Zoo.Rules.class,
  Zoo.Audio.class
})
interface Zoo {
  enum Mood {
    CALM,
    ANGRY,
    SULKING,
    WILD,
    BORED
  }

  record Vec2(float x, float y) {}

  record Box(Vec2 min, Vec2 max) {}

  record Pair<T>(T first, List<T> rest) {}

  record Item(String name, int count, List<Item> contents) {}

  /** Tells entities apart across worlds. */
  @Component
  record Tag(int number) {}

  @Component
  record Scalars(
      boolean on,
      byte tiny,
      short small,
      @Default("?") char letter,
      int whole,
      @Default("9007199254740993") long big,
      @Default("0.1") float single,
      double precise,
      @Default("ANGRY") Mood mood,
      String text,
      Entity other) {}

  @Component
  record Position(float x, float y) {}

  @Component(enableable = true)
  record Body(Vec2 at, Box bounds, int mass) {}

  @Component
  record Health(@Default("10") int points) {
    public Health {
      points = Math.max(0, points);
    }
  }

  @Component
  record Hostile() {}

  @Component(enableable = true)
  record Stunned() {}

  @Component(shared = true)
  record Material(String texture, int layer) {}

  @Component
  record Loot(List<String> drops) {}

  @Component
  record Bag(
      Set<Mood> moods, Map<String, Long> prices, Pair<Float> weights, @ByReference Item item) {}

  @Component
  record Leash(Entity holder) {
    public Leash {
      if (holder.equals(Entity.NONE)) {
        throw new IllegalArgumentException("A leash needs a holder");
      }
    }
  }

  @Component
  record Cached(int key, @Transient Object result, @Transient Entity seenBy) {}

  @Component
  @Transient
  record Selected() {}

  @Relation(exclusive = true)
  record Chases(float speed, Entity helper) {}

  @Relation
  record Likes() {}

  @Relation
  @Transient
  record Sees() {}

  @Singleton
  record Score(long points, Entity leader) {}

  @Singleton
  record Rules(int lives) {
    public Rules {
      if (lives < 1) {
        throw new IllegalArgumentException("There must be a life");
      }
    }
  }

  @Singleton
  @Transient
  record Audio(Object engine) {}
}
