package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.in;
import static dev.colonnade.tests.saves.Realms.load;
import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.colonnade.Schedule;
import dev.colonnade.Time;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SavedTimeTest {
  private static final float[] DELTAS = {
    -0f, 0, Float.MIN_VALUE, Float.MIN_NORMAL, 1 / 60f, 1e30f, Float.MAX_VALUE
  };

  @Test
  void everyTimeThatFourExtremeTicksReachLoads() throws IOException {
    tickEveryWay(RealmWorld.create(), 4);
  }

  @Test
  void aSumOfTheLargestDeltasLoadsThoughItWasRoundedUp() throws IOException {
    // By now, a double has too few bits for the sum.
    long ticks = 1L << 31;
    RealmWorld world = load(saveAt(new Time(Float.MAX_VALUE, 0x1p31 * Float.MAX_VALUE, ticks)));

    for (int i = 0; i < 100; i++) {
      tick(world, Float.MAX_VALUE);
    }

    assertThat(world.time().elapsed()).isGreaterThan((ticks + 100.0) * Float.MAX_VALUE);
    tickEveryWay(world, 2);
  }

  @ParameterizedTest
  @MethodSource
  void aTimeThatNoTicksReachIsRefused(Time time) {
    RealmWorld world = Realms.small();
    long before = world.checksum();

    assertThatIOException()
        .isThrownBy(() -> world.load(in(saveAt(time))))
        .withMessageContainingAll("damaged", time.toString());
    assertThatIOException().isThrownBy(() -> world.merge(in(saveAt(time))));

    assertThat(world.checksum()).isEqualTo(before);
  }

  static List<Time> aTimeThatNoTicksReachIsRefused() {
    return List.of(
        new Time(Float.NaN, 1, 5),
        new Time(Float.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, 5),
        new Time(-1, 1, 5),
        new Time(1, Double.NaN, 5),
        new Time(1, Double.POSITIVE_INFINITY, 5),
        new Time(0, -1, 5),
        new Time(-0f, -0.0, 5),
        new Time(2, 1, 5),
        new Time(1, 1e40, 5),
        new Time(0, Double.MIN_VALUE, 5),
        new Time(1, 2, 1),
        new Time(1, 1, 0),
        new Time(0, 1, 0),
        new Time(-0f, 0, 0),
        new Time(0, 0, -1),
        new Time(0, 0, Long.MIN_VALUE),
        new Time(1, 1, Long.MAX_VALUE));
  }

  private static void tickEveryWay(RealmWorld world, int ticks) throws IOException {
    byte[] save = save(world);
    assertThat(load(save).time()).isEqualTo(world.time());
    for (int i = 0; ticks > 0 && i < DELTAS.length; i++) {
      RealmWorld next = load(save);
      tick(next, DELTAS[i]);
      tickEveryWay(next, ticks - 1);
    }
  }

  private static void tick(RealmWorld world, float delta) {
    try (Schedule schedule = Schedule.of(world)) {
      schedule.tick(delta);
    }
  }

  private static byte[] saveAt(Time time) {
    return new SaveBytes().ints(0).time(time).ints(0, 0, 0).toSave();
  }
}
