package dev.colonnade.benchmarks.peer.ashley;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Start;

/** The components, and the code that all of Ashley's sides share. */
final class Components {
  static final ComponentMapper<Position> POSITION = ComponentMapper.getFor(Position.class);
  static final ComponentMapper<Velocity> VELOCITY = ComponentMapper.getFor(Velocity.class);
  static final ComponentMapper<Health> HEALTH = ComponentMapper.getFor(Health.class);
  static final Family MOVERS = Family.all(Position.class, Velocity.class).get();

  private Components() {}

  static Entity newMover(int number) {
    return new Entity().add(new Position(number)).add(new Velocity(number));
  }

  static void move(ImmutableArray<Entity> movers) {
    for (int i = 0, count = movers.size(); i < count; i++) {
      Entity entity = movers.get(i);
      Position p = POSITION.get(entity);
      Velocity v = VELOCITY.get(entity);
      p.x += v.x * DELTA;
      p.y += v.y * DELTA;
      p.z += v.z * DELTA;
    }
  }

  static final class Position implements Component {
    float x;
    float y;
    float z;

    Position(int number) {
      x = Start.x(number);
      y = Start.y(number);
      z = Start.z(number);
    }
  }

  static final class Velocity implements Component {
    float x;
    float y;
    float z;

    Velocity(int number) {
      x = Start.vx(number);
      y = Start.vy(number);
      z = Start.vz(number);
    }
  }

  static final class Health implements Component {
    int points;

    Health(int points) {
      this.points = points;
    }
  }

  static final class Goal implements Component {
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

  static final class Shield implements Component {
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

  static final class Poison implements Component {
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

  static final class Hostile implements Component {}

  static final class Armed implements Component {}

  static final class Flying implements Component {}
}
