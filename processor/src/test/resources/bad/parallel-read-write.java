package bad;

import dev.colonnade.*;

class Cases {
  @Component record Position(float x) {}
  @Component record Velocity(float x) {}
  @Query(with = Velocity.class) interface Other { Position position(); }
  @ForEach(parallel = true) static void push(PositionRef own, OtherQuery others) {} // error: is a query that reads Position while the system's other threads write it
  @ForEach(parallel = true) static void steer(VelocityRef own, Position at, OtherQuery others) {}
}
