package dev.colonnade.bullethell.data;

import dev.colonnade.Entity;
import dev.colonnade.Query;

/** The player's ship, until it is destroyed. */
@Query
public interface Player {
  Entity entity();

  Position position();

  Velocity velocity();

  Hull hull();

  Pilot pilot();
}
