// Frozen with release 0.1.0. Never change this file.
package tour.data;

import dev.colonnade.Bundle;
import dev.colonnade.ByReference;
import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.Relation;
import dev.colonnade.SaveWith;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.Transient;
import java.util.List;
import java.util.UUID;

/** Every kind of record, in a package that can also serve as a library. */
public interface Data {
  enum Mood {
    CALM,
    ANGRY
  }

  record Vec(float x, float y) {}

  record Note(String text) {}

  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float x, float y) {}

  @Component
  record Health(int points) {
    public Health {
      points = Math.min(points, 100);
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
      @ByReference @Transient Note note,
      @SaveWith(UuidCodec.class) UUID id) {}

  @Component
  @Transient
  record Cache(List<String> lines) {}

  record Four(long a, long b, long c, long d) {}

  record Sixteen(Four a, Four b, Four c, Four d) {}

  record SixtyFour(Sixteen a, Sixteen b, Sixteen c, Sixteen d) {}

  /** Has more columns than a method has parameters. */
  @Component
  record Wide(SixtyFour left, SixtyFour right) {}

  @Singleton
  record Score(@Default("7") int points) {}

  @Singleton(name = "Settings")
  record Defaults(
      @Default("true") boolean on,
      @Default("-1") byte tiny,
      @Default("2") short small,
      @Default("c") char letter,
      @Default("4") long large,
      @Default("Infinity") float rough,
      @Default("6.5") double fine,
      @Default("ANGRY") Mood mood,
      @Default("text") String label,
      Entity player) {}

  @Singleton
  @Transient
  record Frame(@Default("1") int number) {}

  @Relation(name = "Likes")
  record Fondness(int much) {}

  @Relation(exclusive = true)
  record Chases(float speed) {}

  @Relation(exclusive = true, cascade = true)
  record PartOf() {}

  @Relation
  @Transient
  record Sees() {}

  @Bundle
  record Missile(Position position, Velocity velocity) {}

  @Bundle
  record Ship(Missile missile, Health health, Team team) {}

  @Bundle
  record Numb(Frozen frozen, Stunned stunned) {}

  @Schema({Ship.class, Frozen.class, Score.class})
  interface Base {}
}
