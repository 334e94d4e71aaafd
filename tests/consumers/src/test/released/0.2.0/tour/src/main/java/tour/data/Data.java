// Frozen with release 0.2.0. Never change this file.
package tour.data;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.FormerName;
import dev.colonnade.HandleView;
import dev.colonnade.IndexKey;
import dev.colonnade.Maybe;
import dev.colonnade.Query;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.Transient;
import dev.colonnade.WorldEvent;
import java.util.List;

/** Every kind of record, in a package that can also serve as a library. */
public interface Data {
  enum Mood {
    CALM,
    @FormerName("CROSS")
    ANGRY
  }

  record Cell(int x, int y) {}

  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float x, float y) {}

  @Component
  @FormerName("Life")
  record Health(@FormerName("hits") int points, @Default("100") int most) {
    public Health {
      points = Math.min(points, most);
    }
  }

  @Component
  record Frozen() {}

  @Component(enableable = true)
  record Shield(int power) {}

  @Component(enableable = true)
  record Stunned() {}

  @Component(shared = true)
  record Team(String colour) {}

  @Component
  record Name(@IndexKey String text) {}

  @Component
  record Friend(Entity who) {}

  @Component
  record Account(@IndexKey long id, int credit) {}

  @Component
  record Keys(
      @IndexKey boolean on,
      @IndexKey byte tiny,
      @IndexKey short small,
      @IndexKey char letter,
      @IndexKey int whole,
      @IndexKey Mood mood,
      @IndexKey Entity owner,
      @IndexKey Cell cell) {}

  @Component(name = "Sample")
  record Kinds(
      boolean on,
      byte tiny,
      short small,
      char letter,
      int whole,
      long large,
      float rough,
      double fine,
      Mood mood,
      Entity friend,
      String label,
      Vec at,
      @Transient @Default("9") int scratch) {}

  @Component
  @Transient
  record Cache(int hits) {}

  @Singleton
  record Score(@Default("7") int points, @Default("1") int level, Entity leader) {}

  @Relation
  record Likes(int much, @Default("true") boolean openly) {}

  @Relation(exclusive = true)
  record Chases(float speed) {}

  @Relation(exclusive = true, cascade = true)
  record PartOf() {}

  @WorldEvent
  record Hit(Entity target, int amount) {}

  @WorldEvent(name = "Dusk")
  record Sunset() {}

  @WorldEvent
  record Shout(Vec from, Mood mood, List<String> words) {}

  @Bundle
  record Missile(Position position, Velocity velocity) {}

  @Bundle
  record Ship(Missile missile, Health health, Team team) {}

  @Query(without = Frozen.class)
  interface Mover {
    HandleView self();

    PositionRef position();

    VelocityView velocity();

    @Maybe
    Shield shield();
  }

  @Schema({
    Ship.class,
    Missile.class,
    Frozen.class,
    Shield.class,
    Account.class,
    Score.class,
    Hit.class
  })
  interface Base {}
}
