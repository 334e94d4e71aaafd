package dev.colonnade.tests.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.KeyedRandom;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tries every pair of some awkward numbers as a range. */
class BoundsTest {
  private static final List<Integer> INTS =
      List.of(
          Integer.MIN_VALUE,
          Integer.MIN_VALUE + 1,
          -1,
          0,
          1,
          6,
          Integer.MAX_VALUE - 1,
          Integer.MAX_VALUE);
  private static final List<Long> LONGS =
      List.of(
          Long.MIN_VALUE,
          Long.MIN_VALUE + 1,
          -1L,
          0L,
          1L,
          1L << 32,
          Long.MAX_VALUE - 1,
          Long.MAX_VALUE);
  private static final List<Float> FLOATS =
      Stream.of(
              0f,
              Float.MIN_VALUE,
              3 * Float.MIN_VALUE,
              Float.MIN_NORMAL,
              1f,
              Math.nextUp(1f),
              Math.nextDown(Float.MAX_VALUE),
              Float.MAX_VALUE,
              Float.POSITIVE_INFINITY,
              Float.NaN)
          .flatMap(number -> Stream.of(number, -number))
          .toList();
  private static final List<Double> DOUBLES =
      Stream.of(
              0d,
              Double.MIN_VALUE,
              3 * Double.MIN_VALUE,
              Double.MIN_NORMAL,
              1d,
              Math.nextUp(1d),
              Math.nextDown(Double.MAX_VALUE),
              Double.MAX_VALUE,
              Double.POSITIVE_INFINITY,
              Double.NaN)
          .flatMap(number -> Stream.of(number, -number))
          .toList();

  private final KeyedRandom random = KeyedRandom.of(1);

  @Test
  void intsKeepToTheirRangeOrItIsRefused() {
    checkAll(INTS, 0, random::nextInt, random::nextInt);
  }

  @Test
  void longsKeepToTheirRangeOrItIsRefused() {
    checkAll(LONGS, 0L, random::nextLong, random::nextLong);
  }

  @Test
  void floatsKeepToTheirRangeOrItIsRefused() {
    checkAll(FLOATS, 0f, random::nextFloat, random::nextFloat);
  }

  @Test
  void doublesKeepToTheirRangeOrItIsRefused() {
    checkAll(DOUBLES, 0d, random::nextDouble, random::nextDouble);
  }

  @Test
  void everyNumberOfASmallRangeIsDrawn() {
    assertThat(many(() -> random.nextInt(-2, 2))).containsOnly(-2, -1, 0, 1);
    assertThat(many(() -> random.nextLong(-2, 2))).containsOnly(-2L, -1L, 0L, 1L);
    assertThat(many(() -> random.nextFloat(0x1p23f, 0x1p23f + 3)))
        .containsOnly(0x1p23f, 0x1p23f + 1, 0x1p23f + 2);
    assertThat(many(() -> random.nextDouble(2 * Double.MIN_VALUE)))
        .containsOnly(0d, Double.MIN_VALUE);
  }

  @Test
  void anEmptyRangeIsExplained() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> random.nextInt(0))
        .withMessageContainingAll("from 0 up to 0", "a bound above the origin");
  }

  private static <N extends Number> void checkAll(
      List<N> numbers, N zero, Function<N, N> below, BiFunction<N, N, N> between) {
    for (N bound : numbers) {
      check(zero, bound, () -> below.apply(bound));
      numbers.forEach(origin -> check(origin, bound, () -> between.apply(origin, bound)));
    }
  }

  private static <N extends Number> void check(N origin, N bound, Supplier<N> draw) {
    if (isFinite(origin) && isFinite(bound) && isBelow(origin, bound)) {
      assertThat(many(draw))
          .as("from %s up to %s", origin, bound)
          .allMatch(
              number -> isFinite(number) && !isBelow(number, origin) && isBelow(number, bound));
    } else {
      assertThatIllegalArgumentException()
          .isThrownBy(draw::get)
          .withMessageContaining("from " + origin + " up to " + bound);
    }
  }

  private static boolean isFinite(Number number) {
    return Double.isFinite(number.doubleValue());
  }

  private static boolean isBelow(Number low, Number high) {
    return low instanceof Long
        ? low.longValue() < high.longValue()
        : low.doubleValue() < high.doubleValue();
  }

  private static <N> List<N> many(Supplier<N> draw) {
    return Stream.generate(draw).limit(500).toList();
  }
}
