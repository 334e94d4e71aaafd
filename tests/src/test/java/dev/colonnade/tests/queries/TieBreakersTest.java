package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sorts by several keys, each picked from so few values that most comparisons tie. */
class TieBreakersTest extends WorldFixture {
  private static final int COUNT = 1_500;
  private static final double[] DOUBLES = {
    Double.NEGATIVE_INFINITY,
    -1.5,
    -Double.MIN_VALUE,
    -0.0,
    0.0,
    1,
    Math.nextUp(1.0),
    Double.POSITIVE_INFINITY,
    Double.NaN,
    Double.longBitsToDouble(-1)
  };
  private static final long[] LONGS = {
    Long.MIN_VALUE, Long.MIN_VALUE + 1, -1, 0, 1L << 56, (1L << 56) + 1, Long.MAX_VALUE
  };

  private final Random random = new Random(5);
  private final ToDoubleFunction<Living> a = doubleKey();
  private final ToDoubleFunction<Living> b = doubleKey();
  private final ToDoubleFunction<Living> c = doubleKey();

  @BeforeEach
  void scatterUnitsOverTablesAndPendingRows() {
    for (int i = 0; i < COUNT; i++) {
      Entity unit = pendingUnit(i);
      if (random.nextBoolean()) {
        world.addFrozen(unit);
      }
      if (i == 1_000) {
        world.sync();
      }
    }
  }

  @Test
  void eachKeyBreaksTheTiesOfThoseBeforeItAndTheHandleBreaksTheRest() {
    assertOrder(living.sortedByKeys(a, b), by(a).thenComparing(by(b)));
    assertOrder(living.sortedByKeys(b, a), by(b).thenComparing(by(a)));
    assertOrder(living.sortedByKeys(a, b, c), by(a).thenComparing(by(b)).thenComparing(by(c)));
  }

  @Test
  void longKeysKeepAllTheirBits() {
    ToLongFunction<Living> x = longKey();
    ToLongFunction<Living> y = longKey();
    ToLongFunction<Living> z = longKey();

    assertOrder(
        living.sortedByLongKeys(x, y, z),
        Comparator.comparingLong(x).thenComparingLong(y).thenComparingLong(z));
  }

  @Test
  void aKeyThatIsTheSameForAllDecidesNothing() {
    assertOrder(living.sortedByKeys(row -> 1, a, row -> Double.NaN), by(a));
  }

  @Test
  void aSortByFewerKeysForgetsThoseOfTheLastSort() {
    collect(living.sortedByKeys(a, b, c), Living::entity);

    assertOrder(living.sortedBy(c), by(c));
  }

  @Test
  void walksWithDifferentNumbersOfKeysNest() {
    List<Entity> outer =
        collect(
            living.sortedByKeys(a, b),
            row -> {
              if (row.health().points() % 500 == 0) {
                assertOrder(living.sortedByKeys(c, c, b), by(c).thenComparing(by(b)));
                assertOrder(living.sortedBy(b), by(b));
              }
              return row.entity();
            });

    assertThat(outer).isEqualTo(sorted(by(a).thenComparing(by(b))));
  }

  @Test
  void everyKeyIsCalledOnceForEachMatch() {
    List<Entity> asked = new ArrayList<>();
    ToLongFunction<Living> noting =
        row -> {
          asked.add(row.entity());
          return 0;
        };

    collect(living.sortedByLongKeys(row -> row.health().points(), noting), Living::entity);

    assertThat(asked).hasSize(COUNT).doesNotHaveDuplicates();
  }

  @Test
  void aNullKeyIsRefusedAtTheCall() {
    List<ThrowingCallable> calls =
        List.of(
            () -> living.sortedByKeys(null, a),
            () -> living.sortedByKeys(a, b, null),
            () -> living.sortedByLongKeys(null, row -> 0),
            () -> living.sortedByLongKeys(row -> 0, row -> 0, null));

    assertThat(calls)
        .allSatisfy(
            call ->
                assertThatNullPointerException()
                    .isThrownBy(call)
                    .withMessageContaining("sort key"));
  }

  private ToDoubleFunction<Living> doubleKey() {
    int[] picks = random.ints(COUNT, 0, DOUBLES.length).toArray();
    return row -> DOUBLES[picks[row.health().points()]];
  }

  private ToLongFunction<Living> longKey() {
    int[] picks = random.ints(COUNT, 0, LONGS.length).toArray();
    return row -> LONGS[picks[row.health().points()]];
  }

  /** Unlike {@link Double#compare}, a sort ties the two zeros. */
  private static Comparator<Living> by(ToDoubleFunction<Living> key) {
    return Comparator.comparingDouble(row -> key.applyAsDouble(row) + 0.0);
  }

  private void assertOrder(Iterable<Living> walk, Comparator<Living> order) {
    assertThat(collect(walk, Living::entity)).hasSize(COUNT).isEqualTo(sorted(order));
  }

  private List<Entity> sorted(Comparator<Living> order) {
    return collect(living, row -> living.get(row.entity())).stream()
        .sorted(order.thenComparing(Living::entity))
        .map(Living::entity)
        .toList();
  }
}
