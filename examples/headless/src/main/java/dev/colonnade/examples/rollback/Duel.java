package dev.colonnade.examples.rollback;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;

/** Everything that the duel's world holds: two ships that face each other, and their shots. */
@Schema({Duel.Ship.class, Duel.Shot.class, Duel.Moves.class})
interface Duel {
  /** What a player does in one tick. */
  enum Move {
    WAIT,
    UP,
    DOWN,
    FIRE
  }

  /** The inputs of the tick being run. */
  @Singleton
  record Moves(Move left, Move right) {}

  @Component
  record Position(int x, int y) {}

  @Component
  record Pilot(boolean left, int hitsTaken) {}

  @Component
  record Speed(int x) {}

  @Bundle
  record Ship(Position position, Pilot pilot) {}

  @Bundle
  record Shot(Position position, Speed speed) {}

  @Query
  interface Target {
    Position position();

    PilotRef pilot();
  }
}
