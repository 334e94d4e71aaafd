package dev.colonnade.benchmarks.peer.dominion;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import dev.colonnade.benchmarks.workload.Start;
import dev.dominion.ecs.api.Dominion;

/** The components, and the code that all of Dominion's sides share. */
final class Components {
  private Components() {}

  static Dominion newWorld() {
    System.setProperty("dominion.show-banner", "false");
    return Dominion.create();
  }

  static void move(Dominion world) {
    for (var mover : world.findCompositionsWith(Position.class, Velocity.class)) {
      Position p = mover.comp1();
      Velocity v = mover.comp2();
      p.x += v.x * DELTA;
      p.y += v.y * DELTA;
      p.z += v.z * DELTA;
    }
  }

  static final class Position {
    float x;
    float y;
    float z;

    Position(int number) {
      x = Start.x(number);
      y = Start.y(number);
      z = Start.z(number);
    }
  }

  static final class Velocity {
    float x;
    float y;
    float z;

    Velocity(int number) {
      x = Start.vx(number);
      y = Start.vy(number);
      z = Start.vz(number);
    }
  }

  static final class Health {
    int points;

    Health(int points) {
      this.points = points;
    }
  }
}
