package dev.colonnade.benchmarks.peer.artemis;

import com.artemis.Component;
import dev.colonnade.benchmarks.workload.Start;

/**
 * The components of the mixed tick, which is faster without pools. Bulk spawning is faster with
 * them, so the other workloads use {@link Components}.
 */
public final class PlainComponents {
  private PlainComponents() {}

  public static final class Position extends Component {
    float x;
    float y;
    float z;

    void start(int number) {
      x = Start.x(number);
      y = Start.y(number);
      z = Start.z(number);
    }
  }

  public static final class Velocity extends Component {
    float x;
    float y;
    float z;

    void start(int number) {
      x = Start.vx(number);
      y = Start.vy(number);
      z = Start.vz(number);
    }
  }

  public static final class Health extends Component {
    int points;
  }

  public static final class Life extends Component {
    int seed;
    int age;
  }

  public static final class Spin extends Component {
    float angle;
    float rate;
  }

  public static final class Fire extends Component {
    int heat;
  }
}
