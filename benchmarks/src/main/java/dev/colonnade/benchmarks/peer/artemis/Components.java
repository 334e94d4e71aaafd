package dev.colonnade.benchmarks.peer.artemis;

import com.artemis.PooledComponent;
import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Start;

/** The pooled components, which are public because artemis-odb creates them by reflection. */
public final class Components {
  private Components() {}

  /** Every field is written after a component is obtained, so none needs a reset. */
  public abstract static class Recycled extends PooledComponent {
    @Override
    protected void reset() {}
  }

  public static final class Position extends Recycled {
    float x;
    float y;
    float z;

    void start(int number) {
      x = Start.x(number);
      y = Start.y(number);
      z = Start.z(number);
    }
  }

  public static final class Velocity extends Recycled {
    float x;
    float y;
    float z;

    void start(int number) {
      x = Start.vx(number);
      y = Start.vy(number);
      z = Start.vz(number);
    }
  }

  public static final class Health extends Recycled {
    int points;
  }

  public static final class Goal extends Recycled {
    float x;
    float y;
    float z;
    float speed;

    void start(int number) {
      x = CrowdRules.goalX(number);
      y = CrowdRules.goalY(number);
      z = CrowdRules.goalZ(number);
      speed = CrowdRules.speed(number);
    }
  }

  public static final class Shield extends Recycled {
    float strength;
    int ticks;

    void start(int firstStrength) {
      strength = (float) firstStrength;
      ticks = CrowdRules.SHIELD_TICKS;
    }

    long digest() {
      return Digest.of(strength, (float) ticks);
    }
  }

  public static final class Poison extends Recycled {
    float damage;
    int ticks;

    void start(int firstTicks) {
      damage = CrowdRules.POISON_DAMAGE;
      ticks = firstTicks;
    }

    long digest() {
      return Digest.of(damage, (float) ticks);
    }
  }

  public static final class Hostile extends Recycled {}

  public static final class Armed extends Recycled {}

  public static final class Flying extends Recycled {}
}
