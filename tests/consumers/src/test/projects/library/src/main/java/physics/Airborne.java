package physics;

import dev.colonnade.Query;

@Query(with = Fall.class)
public interface Airborne {
  HeightView height();
}
