package dev.colonnade.benchmarks.peer.artemis;

import com.artemis.PooledComponent;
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

  public static final class Amount extends Recycled {
    float value;
  }

  public static final class TagA extends Recycled {}

  public static final class TagB extends Recycled {}

  public static final class TagC extends Recycled {}

  public static final class TagD extends Recycled {}

  public static final class TagE extends Recycled {}
}
