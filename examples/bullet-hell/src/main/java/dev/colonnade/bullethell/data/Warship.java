package dev.colonnade.bullethell.data;

import dev.colonnade.Entity;
import dev.colonnade.Query;

/** The carriers. */
@Query
public interface Warship {
  Entity entity();

  Position position();

  Velocity velocity();

  Heading heading();

  Patrol patrol();
}
