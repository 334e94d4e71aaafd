package web;

import dev.colonnade.*;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

@Schema({
  Game.Ship.class, Game.Frozen.class, Game.Shield.class, Game.Paint.class, Game.Pilot.class,
  Game.Sample.class, Game.Notes.class, Game.Banner.class, Game.Score.class, Game.Chases.class,
  Game.Likes.class, Game.Hit.class
})
interface Game {
  enum Mood {
    CALM,
    ANGRY
  }

  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float x, float y) {}

  @Component
  record Health(int points) {}

  @Bundle
  record Ship(Position position, Velocity velocity, Health health) {}

  @Component
  record Frozen() {}

  @Component(enableable = true)
  record Shield(int strength) {}

  @Component(shared = true)
  record Paint(String name, float gloss) {}

  record Cell(int x, int y) {}

  @Component
  record Pilot(@IndexKey long id, @IndexKey String name, @IndexKey Cell cell) {}

  /** One column of each kind. */
  @Component
  record Sample(
      boolean flag,
      byte tiny,
      short small,
      char letter,
      int number,
      long large,
      float single,
      double precise,
      Mood mood,
      Entity friend,
      String text) {}

  @Component
  record Notes(
      @ByReference @SaveWith(LinesCodec.class) Lines lines, @Transient StringBuilder draft) {}

  @Component
  record Banner(Pattern pattern) {}

  @Singleton
  record Score(@Default("5") int points) {}

  @Relation(exclusive = true)
  record Chases(int speed) {}

  @Relation
  record Likes() {}

  @WorldEvent
  record Hit(Entity target, int amount) {}

  @Query(without = Frozen.class)
  interface Mover {
    Entity entity();

    PositionRef position();

    Velocity velocity();

    HealthView health();

    @Maybe
    ShieldView shield();
  }

  @Query
  interface Painted {
    Paint paint();
  }

  @Query
  interface Child {
    HandleView self();

    ChildOfView parent();
  }

  record Lines(String first, long count) {}

  final class LinesCodec implements Codec<Lines> {
    @Override
    public void write(Lines lines, DataOutput out) throws IOException {
      out.writeUTF(lines.first());
      out.writeLong(lines.count());
    }

    @Override
    public Lines read(DataInput in) throws IOException {
      return new Lines(in.readUTF(), in.readLong());
    }
  }

  static Ship ship(float x, int health) {
    return new Ship(new Position(x, 0), new Velocity(1, 2), new Health(health));
  }
}
