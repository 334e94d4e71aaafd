package dev.colonnade.examples.server;

import dev.colonnade.Bundle;
import dev.colonnade.ChildOfView;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.IndexKey;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.Transient;
import dev.colonnade.WorldEvent;

/** Everything that a zone's world holds. A zone is a road, and both its ends lead to the other. */
@Schema({Realm.Player.class, Realm.Session.class, Realm.Item.class, Realm.Crossing.class})
interface Realm {
  int ROAD_LENGTH = 40;

  @Component
  record Account(@IndexKey String name) {}

  @Component
  record Position(int x) {}

  /** The steps still to go, one in each tick. Negative ones lead west. */
  @Component
  record Journey(int steps) {}

  @Bundle
  record Player(Account account, Position position, Journey journey) {}

  /** Marks a player who is logged in. No save holds it, so a restart logs everyone out. */
  @Component
  @Transient
  record Session(Client client) {}

  /** A child of the player who carries it. */
  @Component
  record Item(String name, int wear) {}

  @WorldEvent
  record Crossing(Entity player) {}

  /** The players whom clients can see. */
  @Query(with = Session.class)
  interface Online {
    Entity entity();

    Account account();

    Position position();
  }

  @Query
  interface Carried {
    Entity entity();

    ChildOfView owner();

    Item item();
  }
}
