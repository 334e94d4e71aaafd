// Frozen with release 0.2.0. Never change this file.
package tour;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Schema;
import tour.data.Data.Base;
import tour.data.Data.Cache;
import tour.data.Data.Chases;
import tour.data.Data.Friend;
import tour.data.Data.Health;
import tour.data.Data.Keys;
import tour.data.Data.Kinds;
import tour.data.Data.Likes;
import tour.data.Data.Missile;
import tour.data.Data.Name;
import tour.data.Data.PartOf;
import tour.data.Data.Position;
import tour.data.Data.Ship;
import tour.data.Data.Shout;
import tour.data.Data.Stunned;
import tour.data.Data.Sunset;
import tour.data.Data.Team;
import tour.data.Data.Velocity;

@Schema({
  Base.class,
  Stunned.class,
  Name.class,
  Friend.class,
  Keys.class,
  Kinds.class,
  Cache.class,
  Loot.class,
  Likes.class,
  Chases.class,
  PartOf.class,
  Sunset.class,
  Shout.class
})
interface Game {
  static Missile missile(float x) {
    return new Missile(new Position(x, 0), new Velocity(1, 2));
  }

  static Ship ship(float x, int health, String team) {
    return new Ship(missile(x), new Health(health, 100), new Team(team));
  }

  static EntityList listOf(Entity... entities) {
    EntityList list = new EntityList();
    for (Entity entity : entities) {
      list.add(entity);
    }
    return list;
  }
}
