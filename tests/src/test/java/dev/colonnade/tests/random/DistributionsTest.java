package dev.colonnade.tests.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each method turns even bits into the distribution that it promises. */
class DistributionsTest extends WorldFixture {
  private static final int SAMPLES = 30_000;
  private static final double[] GAUSSIANS =
      DoubleStream.generate(KeyedRandom.of(2)::nextGaussian).limit(1_000_000).toArray();

  private final KeyedRandom random = KeyedRandom.of(1);

  @Test
  void smallRangesAreEven() {
    assertEven(2, () -> random.nextBoolean() ? 1 : 0);
    assertEven(6, () -> random.nextInt(6));
    assertEven(100, () -> random.nextInt(-50, 50) + 50);
    assertEven(7, () -> (int) random.nextLong(7));
  }

  @Test
  void anIntsHighAndLowBitsAreEven() {
    assertEven(256, () -> random.nextInt() >>> 24);
    assertEven(256, () -> random.nextInt() & 255);
  }

  // Over three quarters of all numbers, a remainder favours the first third, and a product
  // favours every third number.
  @Test
  void largeRangesFavourNoPartAndNoRemainder() {
    assertEven(3, () -> (random.nextInt(Integer.MIN_VALUE, 1 << 30) >> 30) + 2);
    assertEven(3, () -> Math.floorMod(random.nextInt(Integer.MIN_VALUE, 1 << 30), 3));
    assertEven(3, () -> (int) (random.nextLong(Long.MIN_VALUE, 1L << 62) >> 62) + 2);
    assertEven(3, () -> Math.floorMod(random.nextLong(Long.MIN_VALUE, 1L << 62), 3));
  }

  @Test
  void theCheckRejectsThoseShortcuts() {
    assertThat(evenness(3, () -> Integer.remainderUnsigned(random.nextInt(), 3 << 30) >>> 30))
        .isGreaterThan(Scores.LIMIT);
    assertThat(evenness(3, () -> (int) ((random.nextLong() >>> 32) * 3 / 4 % 3)))
        .isGreaterThan(Scores.LIMIT);
  }

  @Test
  void fractionsAreEvenDownToTheirLastBits() {
    assertEvenFromZeroToOne(random::nextFloat);
    assertEvenFromZeroToOne(random::nextDouble);
    assertEven(256, () -> (int) (random.nextFloat() * 0x1p24f) & 255);
    assertEven(256, () -> (int) (long) (random.nextDouble() * 0x1p53) & 255);
  }

  @Test
  void rangesAreEvenUpToTheWidest() {
    assertEvenFromZeroToOne(() -> (random.nextFloat(-3, 7) + 3d) / 10);
    assertEvenFromZeroToOne(() -> (random.nextDouble(-3, 7) + 3) / 10);
    assertEvenFromZeroToOne(
        () -> random.nextInt(Integer.MIN_VALUE, Integer.MAX_VALUE) * 0x1p-32 + 0.5);
    assertEvenFromZeroToOne(() -> random.nextLong(Long.MIN_VALUE, Long.MAX_VALUE) * 0x1p-64 + 0.5);
    assertEvenFromZeroToOne(
        () -> random.nextFloat(-Float.MAX_VALUE, Float.MAX_VALUE) * 0x1p-129 + 0.5);
    assertEvenFromZeroToOne(
        () -> random.nextDouble(-Double.MAX_VALUE, Double.MAX_VALUE) * 0x1p-1000 * 0x1p-25 + 0.5);
  }

  @ParameterizedTest
  @CsvSource({"1, 0, 1", "2, 1, 2", "3, 0, 15", "4, 3, 96"})
  void gaussiansHaveTheMomentsOfTheNormalDistribution(int power, int mean, int variance) {
    double sum = DoubleStream.of(GAUSSIANS).map(number -> Math.pow(number, power) - mean).sum();

    assertThat(sum / Math.sqrt((double) GAUSSIANS.length * variance)).matches(Scores::isPlausible);
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0.308538", "1, 0.158655", "2, 0.0227501", "3, 0.0013499", "4, 0.0000316712"})
  void gaussiansHaveItsTailsOnBothSides(double distance, double share) {
    long above = DoubleStream.of(GAUSSIANS).filter(number -> number > distance).count();
    long below = DoubleStream.of(GAUSSIANS).filter(number -> number < -distance).count();

    assertThat(List.of(above, below))
        .allMatch(count -> Scores.isPlausible(Scores.binomial(count, GAUSSIANS.length, share)));
  }

  @Test
  void allOrdersOfFourNeighboursAreEquallyLikely() {
    units(4);
    Map<List<Entity>, Integer> orders = new HashMap<>();

    assertEven(24, () -> orders.computeIfAbsent(shuffle(), order -> orders.size()));
  }

  @Test
  void anEntityIsEquallyLikelyInEveryPlaceAndAtEveryDistanceFromItsNeighbour() {
    List<Entity> units = units(50);
    List<List<Entity>> orders = Stream.generate(this::shuffle).limit(2_000).toList();

    for (int i = 1; i < units.size(); i++) {
      int[] places = placesOf(units.get(i), orders);
      int[] neighbours = placesOf(units.get(i - 1), orders);

      assertThat(Scores.evenness(places.length, 50, at -> places[at])).matches(Scores::isPlausible);
      assertThat(
              Scores.evenness(
                  places.length, 49, at -> Math.floorMod(places[at] - neighbours[at], 50) - 1))
          .matches(Scores::isPlausible);
    }
  }

  private static int[] placesOf(Entity entity, List<List<Entity>> orders) {
    return orders.stream().mapToInt(order -> order.indexOf(entity)).toArray();
  }

  private List<Entity> shuffle() {
    return collect(living.shuffled(random), Living::entity);
  }

  private static void assertEvenFromZeroToOne(DoubleSupplier draw) {
    assertEven(100, () -> (int) (draw.getAsDouble() * 100));
  }

  private static void assertEven(int cells, IntSupplier draw) {
    assertThat(evenness(cells, draw)).matches(Scores::isPlausible);
  }

  private static double evenness(int cells, IntSupplier draw) {
    return Scores.evenness(SAMPLES, cells, sample -> draw.getAsInt());
  }
}
