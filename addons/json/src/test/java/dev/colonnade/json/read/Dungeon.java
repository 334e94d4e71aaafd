package dev.colonnade.json.read;

import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.FormerName;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.Transient;
import java.util.List;
import java.util.Map;

/** The types of the reader's tests. */
@Schema({
  Dungeon.Position.class,
  Dungeon.Health.class,
  Dungeon.Hostile.class,
  Dungeon.Stunned.class,
  Dungeon.Label.class,
  Dungeon.Body.class,
  Dungeon.Ai.class,
  Dungeon.Numbers.class,
  Dungeon.Duel.class,
  Dungeon.Volume.class,
  Dungeon.Loot.class,
  Dungeon.Chest.class,
  Dungeon.Chases.class,
  Dungeon.Likes.class,
  Dungeon.Score.class,
  Dungeon.Camera.class
})
interface Dungeon {
  record Vec(float x, float y) {}

  enum Mood {
    CALM,
    @FormerName("CROSS")
    ANGRY
  }

  record Item(String name, int count, Mood curse) {}

  @Component
  record Position(float x, float y) {}

  @Component
  @FormerName("Hp")
  record Health(@FormerName("hp") @Default("1") int points, @Default("100") int most) {
    public Health {
      if (points > most) {
        throw new IllegalArgumentException("more points than the most");
      }
    }
  }

  @Component
  record Hostile() {}

  @Component(enableable = true)
  record Stunned() {}

  @Component
  record Label(String text) {}

  @Component
  record Body(@FormerName("place") Vec at, Vec size) {}

  @Component
  record Ai(Mood mood, Entity foe) {}

  @Component
  record Numbers(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

  @Component
  record Duel(Entity left, Entity right) {
    public Duel {
      if (left.equals(right)) {
        throw new IllegalArgumentException("a duel takes two");
      }
    }
  }

  @Component
  record Volume(int level) {
    public Volume {
      level = Math.min(level, 10);
    }
  }

  @Component
  record Loot(@Transient List<String> drops) {}

  @Component
  record Chest(@Transient List<Item> items, @Transient Map<String, Integer> coins) {}

  @Relation(exclusive = true)
  record Chases(float speed) {}

  @Relation
  record Likes(int much, int since) {}

  @Singleton
  record Score(int points, @Default("1000") int best) {
    public Score {
      if (points > best) {
        throw new IllegalArgumentException("more points than the best");
      }
    }
  }

  @Singleton
  record Camera(Entity follows, float zoom) {}
}
