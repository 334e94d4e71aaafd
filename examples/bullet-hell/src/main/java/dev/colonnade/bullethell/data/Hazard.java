package dev.colonnade.bullethell.data;

import dev.colonnade.Query;

/** The enemies' bullets. */
@Query
public interface Hazard {
  Position position();

  Velocity velocity();

  Lifetime lifetime();

  Bullet bullet();
}
