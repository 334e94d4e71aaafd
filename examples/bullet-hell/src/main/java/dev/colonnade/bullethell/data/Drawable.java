package dev.colonnade.bullethell.data;

import dev.colonnade.Maybe;
import dev.colonnade.Query;

/** Everything that has a sprite. */
@Query
public interface Drawable {
  Position position();

  Velocity velocity();

  Heading heading();

  Sprite sprite();

  @Maybe
  LifetimeView lifetime();

  @Maybe
  HullView hull();
}
