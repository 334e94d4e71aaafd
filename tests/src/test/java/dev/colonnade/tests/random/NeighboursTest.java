package dev.colonnade.tests.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.KeyedRandom;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
import dev.colonnade.tests.random.Survey.Axis;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Keys that lie close together give unrelated numbers. All are fixed, so no test can flake. */
class NeighboursTest extends DiceFixture {
  private static final int TICK_BITS = 61;

  private long seed;
  private long drawn;

  static Stream<Arguments> axes() {
    return Stream.of(Axis.values())
        .flatMap(
            rows ->
                Stream.of(Axis.values())
                    .filter(columns -> columns.compareTo(rows) <= 0)
                    .map(columns -> Arguments.of(rows, columns)));
  }

  @ParameterizedTest
  @MethodSource("axes")
  void systemsDrawNoPatternAlongAnyKeyOrAcrossAnyTwo(Axis rows, Axis columns) {
    assertThat(Battery.failures(Survey.of(rows, columns))).isEmpty();
  }

  @Test
  void ofDrawsNoPatternAlongAKeyOrAcrossTwo() {
    assertThat(failures((row, column) -> KeyedRandom.of(row * Battery.SIDE + column).nextLong()))
        .isEmpty();
    assertThat(failures((x, y) -> KeyedRandom.of(x - 64, y - 64).nextLong())).isEmpty();
    assertThat(failures((tick, slot) -> KeyedRandom.of(42, tick, slot << 32 | 1).nextLong()))
        .isEmpty();
  }

  @Test
  void ofDrawsNoPatternAcrossAKeyAndTheDraws() {
    long[] grid =
        LongStream.range(0, Battery.SIDE)
            .mapToObj(KeyedRandom::of)
            .flatMapToLong(random -> LongStream.generate(random::nextLong).limit(Battery.SIDE))
            .toArray();

    assertThat(Battery.failures(grid)).isEmpty();
  }

  @Test
  void flippingAnyBitOfASeedATickCountOrAKeyGivesUnrelatedNumbers() {
    try (Schedule schedule =
        listing(Dice.once(random -> drawn = random.nextLong())).seed(() -> seed).build()) {
      assertEachBitCounts(Long.SIZE, each -> drawnAt(schedule, each, 0));
      assertEachBitCounts(TICK_BITS, each -> drawnAt(schedule, 0, each));
    }
    assertEachBitCounts(Long.SIZE, key -> KeyedRandom.of(key).nextLong());
  }

  @Test
  void theChecksRejectTheJdksGeneratorSeededWithASum() {
    assertThat(failures((base, entity) -> new Random(base * 1_000 + entity).nextLong()))
        .anyMatch(failure -> failure.startsWith("uniformity"))
        .anyMatch(failure -> failure.startsWith("high pairs"))
        .anyMatch(failure -> failure.startsWith("differences"))
        .anyMatch(failure -> failure.startsWith("correlation"))
        .anyMatch(failure -> failure.startsWith("avalanche"))
        .anyMatch(failure -> failure.startsWith("collisions"));
  }

  @Test
  void theChecksRejectAGoodHashOfKeysThatAreCombinedBadly() {
    assertThat(failures((tick, entity) -> hash(tick + entity))).contains("repeats");
    assertThat(failures((tick, entity) -> hash(~tick) ^ hash(entity)))
        .anyMatch(failure -> failure.contains("squares' xors"));
    assertThat(failures((tick, entity) -> hash(~tick) + hash(entity)))
        .anyMatch(failure -> failure.contains("squares' sums"));
  }

  @Test
  void theChecksRejectAHashWithOneWeakBit() {
    assertThat(failures((tick, entity) -> hash(tick << 32 | entity) << 1 | (entity & 1)))
        .anyMatch(failure -> failure.startsWith("low pairs"));
  }

  private long drawnAt(Schedule schedule, long nextSeed, long tickCount) {
    seed = nextSeed;
    world.resetTime(new Time(0, 0, tickCount));
    schedule.run(0);
    return drawn;
  }

  private static void assertEachBitCounts(int bits, LongUnaryOperator generator) {
    // An even number of set bits keeps each key from being another's twin.
    long[] keys = LongStream.range(0, 4_096).filter(key -> Long.bitCount(key) % 2 == 0).toArray();
    long[] numbers = LongStream.of(keys).map(generator).toArray();
    for (int bit = 0; bit < bits; bit++) {
      long flip = 1L << bit;
      long[] twins = LongStream.of(keys).map(key -> generator.applyAsLong(key ^ flip)).toArray();

      assertThat(Battery.failures(numbers, twins)).as("bit %d", bit).isEmpty();
    }
  }

  private static List<String> failures(LongBinaryOperator generator) {
    return Battery.failures(
        LongStream.range(0, Battery.SIZE)
            .map(place -> generator.applyAsLong(place / Battery.SIDE, place % Battery.SIDE))
            .toArray());
  }

  private static long hash(long key) {
    return new SplittableRandom(key).nextLong();
  }
}
