package dev.colonnade.tests.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users' replays depend on these numbers. If one changes, mend the code, never the test. */
class PinnedNumbersTest extends DiceFixture {
  record Pinned(List<Long> drawn) {
    @Run
    void once(KeyedRandom random) {
      drawn.add(random.nextLong());
    }
  }

  // So many reach rare paths, such as a Gaussian's tails. The JDK specifies these hash codes.
  @ParameterizedTest
  @CsvSource({
    "INT, -1246499621",
    "INT_BELOW, 629066350",
    "INT_BETWEEN, 594530289",
    "LONG, 506974876",
    "LONG_BELOW, 255801992",
    "LONG_BETWEEN, 1261386534",
    "FLOAT, -1214424693",
    "FLOAT_BELOW, -1527982168",
    "FLOAT_BETWEEN, -1127775693",
    "FLOAT_WIDEST, -1041111221",
    "DOUBLE, 1113043221",
    "DOUBLE_BELOW, 533547816",
    "DOUBLE_BETWEEN, -2064195563",
    "DOUBLE_WIDEST, 1774437086",
    "BOOLEAN, -2038804563",
    "GAUSSIAN, 392832001"
  })
  void eachMethodKeepsTheHashOfTenThousandNumbers(Draw draw, int hash) {
    KeyedRandom random = KeyedRandom.of(42);
    List<Object> drawn = Stream.generate(() -> draw.from(random)).limit(10_000).toList();

    assertThat(drawn.hashCode()).isEqualTo(hash);
  }

  @Test
  void ofKeepsItsNumbers() {
    assertThat(KeyedRandom.of().nextLong()).isEqualTo(-4398206405528291910L);
    assertThat(KeyedRandom.of(0).nextLong()).isEqualTo(4229241966563925826L);
    assertThat(KeyedRandom.of(1, 2, 3).nextLong()).isEqualTo(8935147570128145712L);
    assertThat(KeyedRandom.of(-1, Long.MIN_VALUE).nextLong()).isEqualTo(-8231410141632746213L);
  }

  @Test
  void aRunSystemThatIsListedTwiceKeepsItsNumbersOverTwoTicks() {
    List<Long> drawn = new ArrayList<>();
    SystemTask once = PinnedSystems.once(new Pinned(drawn));
    try (Schedule schedule = listing(once, once).seed(42).build()) {
      schedule.tick(1);
      schedule.tick(1);
    }

    assertThat(drawn)
        .containsExactly(
            7513079688298336567L,
            7513488601137019371L,
            -7481205727095242589L,
            -4206003391067978687L);
  }

  @Test
  void aForEachSystemKeepsItsNumbersForEachHandle() {
    deadEntity();
    units(2);
    Map<Entity, List<Long>> drawn = new HashMap<>();
    SystemTask dice = Dice.forEach((entity, random) -> drawn.put(entity, longs(random, 2)));
    try (Schedule schedule = listing(dice.named("d\u00e9")).seed(42).build()) {
      schedule.tick(1);
    }

    assertThat(drawn)
        .containsOnly(
            Map.entry(new Entity(2), List.of(5625494932251576262L, 8625088448182372517L)),
            Map.entry(
                new Entity(1L << 32 | 1), List.of(1310886269229260717L, -272980441317683192L)));
  }

  @Test
  void aShuffleKeepsItsOrder() {
    units(10);

    assertThat(collect(living.shuffled(KeyedRandom.of(42)), row -> row.entity().index()))
        .containsExactly(1, 6, 3, 8, 7, 4, 9, 5, 2, 0);
  }
}
