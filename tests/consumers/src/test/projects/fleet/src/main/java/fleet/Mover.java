package fleet;

import dev.colonnade.Entity;
import dev.colonnade.Maybe;
import dev.colonnade.Query;

@Query(without = Stunned.class)
public interface Mover {
  Entity entity();

  PositionView position();

  Hull hull();

  @Maybe
  Flagship flagship();
}
