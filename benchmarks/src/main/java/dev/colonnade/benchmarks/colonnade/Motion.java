package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.benchmarks.workload.Start;

/** The schema of movers, which the other schemas include. */
@Schema({Motion.Body.class, Motion.Health.class})
interface Motion {
  @Component
  record Position(float x, float y, float z) {
    static Position start(int number) {
      return new Position(Start.x(number), Start.y(number), Start.z(number));
    }
  }

  @Component
  record Velocity(float x, float y, float z) {
    static Velocity start(int number) {
      return new Velocity(Start.vx(number), Start.vy(number), Start.vz(number));
    }
  }

  @Component
  record Health(int points) {}

  @Bundle
  record Body(Position position, Velocity velocity) {
    static Body start(int number) {
      // Made before the bundle, which is what lets Java 17 remove them.
      Position position = Position.start(number);
      Velocity velocity = Velocity.start(number);
      return new Body(position, velocity);
    }
  }

  @Query
  interface Mover {
    Entity entity();

    PositionRef position();

    Velocity velocity();
  }
}
