// Frozen with release 0.1.0. Never change this file.
package tour;

import dev.colonnade.Entity;
import dev.colonnade.Schema;
import java.util.UUID;
import tour.data.Data.Base;
import tour.data.Data.Cache;
import tour.data.Data.Chases;
import tour.data.Data.Defaults;
import tour.data.Data.Fondness;
import tour.data.Data.Frame;
import tour.data.Data.Health;
import tour.data.Data.Kinds;
import tour.data.Data.Missile;
import tour.data.Data.Mood;
import tour.data.Data.Note;
import tour.data.Data.Numb;
import tour.data.Data.PartOf;
import tour.data.Data.Position;
import tour.data.Data.Sees;
import tour.data.Data.Shield;
import tour.data.Data.Ship;
import tour.data.Data.Team;
import tour.data.Data.Vec;
import tour.data.Data.Velocity;
import tour.data.Data.Wide;

@Schema({
  Base.class,
  Shield.class,
  Numb.class,
  Kinds.class,
  Cache.class,
  Wide.class,
  Defaults.class,
  Frame.class,
  Fondness.class,
  Chases.class,
  PartOf.class,
  Sees.class
})
interface Game {
  UUID ID = new UUID(1, 2);

  static Missile missile(float x) {
    return new Missile(new Position(x, 0), new Velocity(1, 2));
  }

  static Ship ship(float x, int health, String team) {
    return new Ship(missile(x), new Health(health), new Team(team));
  }

  static Kinds kinds(Entity friend, Note note) {
    return new Kinds(
        true,
        (byte) 1,
        (short) 2,
        '3',
        4,
        5,
        6,
        7,
        Mood.ANGRY,
        friend,
        "ten",
        new Vec(11, 12),
        note,
        ID);
  }
}
