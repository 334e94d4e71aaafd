package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.in;
import static dev.colonnade.tests.saves.Realms.load;
import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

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

  @ParameterizedTest
  @MethodSource
  void aTimeThatWasSetLoadsAndSoDoThoseThatTicksLeadTo(Time time) throws IOException {
    RealmWorld world = RealmWorld.create();
    world.resetTime(time);

    assertThat(world.time()).isEqualTo(time);
    tickEveryWay(world, 2);
  }

  static List<Time> aTimeThatWasSetLoadsAndSoDoThoseThatTicksLeadTo() {
    return List.of(
        new Time(0, 0, 1_000),
        new Time(0, 12.5, 0),
        new Time(2, 1, 5),
        new Time(-0f, -0.0, 5),
        new Time(0, Double.MIN_VALUE, 5),
        new Time(Float.MAX_VALUE, Double.MAX_VALUE, 1L << 61));
  }

  @ParameterizedTest
  @MethodSource
  void anImpossibleTimeIsNeitherLoadedNorSet(Time time) {
    RealmWorld world = Realms.small();
    long before = world.checksum();

    assertThatIOException()
        .isThrownBy(() -> world.load(in(saveAt(time))))
        .withMessageContainingAll("damaged", time.toString());
    assertThatIOException().isThrownBy(() -> world.merge(in(saveAt(time))));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.resetTime(time))
        .withMessageContaining(time.toString());

    assertThat(world.checksum()).isEqualTo(before);
  }

  static List<Time> anImpossibleTimeIsNeitherLoadedNorSet() {
    return List.of(
        new Time(Float.NaN, 1, 5),
        new Time(Float.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, 5),
        new Time(-1, 1, 5),
        new Time(1, Double.NaN, 5),
        new Time(1, Double.POSITIVE_INFINITY, 5),
        new Time(0, -1, 5),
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
