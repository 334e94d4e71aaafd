package dev.colonnade.benchmarks.peer.dominion;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Digest;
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

  static final class Goal {
    float x;
    float y;
    float z;
    float speed;

    Goal(int number) {
      x = CrowdRules.goalX(number);
      y = CrowdRules.goalY(number);
      z = CrowdRules.goalZ(number);
      speed = CrowdRules.speed(number);
    }
  }

  static final class Shield {
    float strength;
    int ticks;

    Shield(int firstStrength) {
      strength = (float) firstStrength;
      ticks = CrowdRules.SHIELD_TICKS;
    }

    long digest() {
      return Digest.of(strength, (float) ticks);
    }
  }

  static final class Poison {
    float damage;
    int ticks;

    Poison(int firstTicks) {
      damage = CrowdRules.POISON_DAMAGE;
      ticks = firstTicks;
    }

    long digest() {
      return Digest.of(damage, (float) ticks);
    }
  }

  static final class Hostile {}

  static final class Armed {}

  static final class Flying {}
}
