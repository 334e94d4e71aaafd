package dev.colonnade.bullethell.data;

import dev.colonnade.Entity;
import dev.colonnade.Query;

/** What the player can hit. */
@Query(with = Enemy.class)
public interface Target {
  Entity entity();

  Position position();

  Hull hull();
}
