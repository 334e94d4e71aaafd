package bad;

import dev.colonnade.*;

class Cases {
  @Component record Position(float x) {}
  @Component record Frozen() {}
  @Query(with = Frozen.class, without = Frozen.class) interface Both {} // error: Both both requires and excludes bad.Cases.Frozen
  @Query(anyOf = Frozen.class, without = Frozen.class) interface None {} // error: None excludes all of its anyOf
  @ForEach(without = Position.class) static void move(PositionRef p) {} // error: move both requires and excludes bad.Cases.Position
}
