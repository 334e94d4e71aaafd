package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SortedWalksTest extends WorldFixture {
  private final Iterable<Living> byHealth = living.sortedBy(row -> row.health().points());

  @Test
  void rowsComeInKeyOrderAcrossArchetypesAndPendingChanges() {
    Random random = new Random(3);
    for (int i = 0; i < 2_000; i++) {
      Entity entity = pendingUnit(random.nextInt(400) - 200);
      if (random.nextBoolean()) {
        world.addFrozen(entity);
      }
      if (i == 1_500) {
        world.sync();
      }
    }
    List<Entity> expected = listOf(living.entities());
    expected.sort(Comparator.comparingInt(this::points).thenComparing(Comparator.naturalOrder()));

    assertThat(collect(byHealth, Living::entity)).isEqualTo(expected);
  }

  @Test
  void tiesKeepHandleOrderAfterASwapRemove() {
    List<Entity> units = units(5);
    world.destroy(units.get(0));
    world.sync();

    assertThat(collect(living.sortedBy(row -> 0), Living::entity)).isEqualTo(units.subList(1, 5));
  }

  @Test
  void longKeysKeepAllTheirBits() {
    long[] keys = {
      Long.MAX_VALUE, (1L << 56) + 1, 1L << 56, 0, -1, Long.MIN_VALUE + 1, Long.MIN_VALUE
    };
    units(keys.length);

    assertThat(
            collect(
                living.sortedByLong(row -> keys[row.health().points()]),
                row -> row.health().points()))
        .containsExactly(6, 5, 4, 3, 2, 1, 0);
  }

  @Test
  void infiniteKeysSortAtTheEndsAndNanLast() {
    double[] keys = {Double.NaN, 1e-300, Double.POSITIVE_INFINITY, -1, Double.NEGATIVE_INFINITY, 0};
    units(keys.length);

    assertThat(
            collect(
                living.sortedBy(row -> keys[row.health().points()]), row -> row.health().points()))
        .containsExactly(4, 3, 5, 1, 2, 0);
  }

  @Test
  void eachIterationSortsAgainAndWritesReachTheWorld() {
    List<Entity> units = units(3);
    byHealth.forEach(row -> row.health().points(-row.health().points()));
    world.sync();

    assertThat(collect(byHealth, Living::entity))
        .containsExactly(units.get(2), units.get(1), units.get(0));
  }

  @Test
  void aSortedWalkSkipsWhatStoppedMatchingAndWhatWasSpawnedSince() {
    List<Entity> units = units(4);
    List<Integer> visited =
        collect(
            byHealth,
            row -> {
              world.destroy(units.get(1));
              world.removeHealth(units.get(3));
              pendingUnit(9);
              return row.health().points();
            });

    assertThat(visited).containsExactly(0, 2);
  }

  @Test
  void twoSortedWalksOfOneQueryNest() {
    units(2);
    Iterable<Living> descending = living.sortedBy(row -> -row.health().points());

    assertThat(
            collect(
                byHealth,
                outer ->
                    collect(
                        descending,
                        inner -> outer.health().points() * 10 + inner.health().points())))
        .containsExactly(List.of(1, 0), List.of(11, 10));
  }

  @Test
  void aKeyThatThrowsLeavesTheWalkUsable() {
    Entity divisor = units(3).get(0);
    Iterable<Living> byInverse = living.sortedBy(row -> Math.floorDiv(6, row.health().points()));
    assertThatExceptionOfType(ArithmeticException.class)
        .isThrownBy(() -> collect(byInverse, Living::entity));

    world.setHealth(divisor, 3);
    assertThat(collect(byInverse, row -> row.health().points())).containsExactly(3, 2, 1);
  }
}
