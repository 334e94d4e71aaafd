package dev.colonnade.spatial.checks;

import static dev.colonnade.spatial.checks.Grids.entity;
import static dev.colonnade.spatial.checks.Grids.line;
import static dev.colonnade.spatial.checks.Grids.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.colonnade.Entity;
import dev.colonnade.spatial.Axis;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Grid3;
import dev.colonnade.spatial.Neighbour;
import dev.colonnade.spatial.Neighbours;
import dev.colonnade.spatial.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the manual states about results, in cases small enough to check by eye. */
class ResultsTest {
  @Test
  void pointsComeByLayerRowAndColumnAndThenByHandle() {
    Grid3 grid = new Grid3(10);
    grid.add(entity(1), 1, 1, 11);
    grid.add(entity(2), 1, 11, 1);
    grid.add(entity(3), 11, 1, 1);
    grid.add(entity(5), 1, 1, 1);
    grid.add(entity(4), 9, 9, 9);
    grid.build();

    assertThat(numbers(grid.within(0, 0, 0, 99))).containsExactly(4, 5, 3, 2, 1);
    assertThat(numbers(grid.withinBox(0, 0, 0, 11, 11, 10))).containsExactly(4, 5, 3, 2);
    assertThat(numbers(grid.nearest(0, 0, 0, 4))).containsExactly(5, 1, 2, 3);
  }

  @Test
  void aPointOrCentreThatIsNotFiniteMatchesNothing() {
    Grid2 grid = new Grid2(1);
    grid.add(entity(1), Float.NaN, 0).value(0, 7);
    grid.add(entity(2), 0, 0);
    grid.add(entity(3), 0, Float.NEGATIVE_INFINITY).value(0, 7);
    grid.build();

    assertThat(grid.size()).isOne();
    assertThat(grid.within(0, 0, Float.POSITIVE_INFINITY))
        .extracting(Neighbour::entity, found -> found.value(0))
        .containsExactly(tuple(entity(2), 0f));
    assertThat(grid.within(Float.NaN, 0, Float.POSITIVE_INFINITY)).isEmpty();
    assertThat(grid.nearest(0, Float.POSITIVE_INFINITY, 1)).isEmpty();
  }

  @Test
  void farOffPointsAreFoundLikeAnyOther() {
    Grid2 grid = new Grid2(1, Axis.bounded(0, 10), Axis.unbounded());
    grid.add(entity(1), 500, 0);
    grid.add(entity(2), 600, 0);
    grid.add(entity(3), 0, 1e30f);
    grid.add(entity(4), 0, 2e30f);
    grid.build();

    assertThat(numbers(grid.within(501, 0, 1))).containsExactly(1);
    assertThat(numbers(grid.within(0, 2e30f, 1))).containsExactly(4);
    assertThat(grid.within(10, 0, 5)).isEmpty();
  }

  @Test
  void aRadiusWiderThanTheWrapFindsEachPointOnce() {
    Grid2 grid = new Grid2(1, Axis.wrapping(-5, 5), Axis.wrapping(-5, 5));
    grid.add(entity(1), 4, 24);
    grid.build();

    assertThat(grid.within(-4, -3, 100))
        .extracting(Neighbour::dx, Neighbour::dy)
        .containsExactly(tuple(-2f, -3f));
  }

  @Test
  void eachPointOfAPairIsSeenFromTheOther() {
    Grid2 grid = new Grid2(10, Axis.wrapping(0, 100), Axis.unbounded());
    grid.add(entity(1), 99, 4).value(2, 8);
    grid.add(entity(2), 2, 0);
    grid.build();

    assertThat(grid.pairs(5))
        .flatExtracting(pair -> List.of(pair.first(), pair.second()))
        .extracting(
            Neighbour::entity, Neighbour::dx, Neighbour::dy, Neighbour::distance, n -> n.value(2))
        .containsExactly(tuple(entity(2), 3f, -4f, 5f, 0f), tuple(entity(1), -3f, 4f, 5f, 8f));
  }

  @Test
  void anEntityMayHaveSeveralPoints() {
    Grid2 grid = new Grid2(10);
    grid.add(entity(1), 1, 0);
    grid.add(entity(2), 2, 0);
    grid.add(entity(1), 3, 0);
    grid.build();

    assertThat(numbers(grid.nearest(0, 0, 9))).containsExactly(1, 2, 1);
    assertThat(numbers(grid.within(0, 0, 9).except(entity(1)))).containsExactly(2);
  }

  @Test
  void oneEntitysPointsInOnePlaceKeepTheOrderOfAdding() {
    Grid2 grid = new Grid2(10);
    IntStream.range(0, 6).forEach(n -> grid.add(Entity.NONE, 1, 1).value(0, n));
    grid.build();

    assertThat(grid.within(0, 0, 5)).map(n -> (int) n.value(0)).containsExactly(0, 1, 2, 3, 4, 5);
    assertThat(grid.nearest(0, 0, 3)).map(n -> (int) n.value(0)).containsExactly(0, 1, 2);
  }

  @Test
  void aPointsPlaceIsWithinTheWrap() {
    Grid3 grid = new Grid3(1, Axis.wrapping(0, 10), Axis.bounded(0, 1), Axis.unbounded());
    grid.add(entity(1), -1, 20, 30);
    grid.build();

    Neighbour point = grid.nearest(0, 0, 0, 1).get(0);
    assertThat(List.of(point.x(), point.y(), point.z())).containsExactly(9f, 20f, 30f);
  }

  @Test
  void aValueFromAnEarlierFillIsGone() {
    Grid2 grid = new Grid2(10);
    grid.add(entity(1), 0, 0).value(0, 5).value(15, 6);
    grid.build();
    assertThat(grid.nearest(0, 0, 1).get(0).value(15)).isEqualTo(6);

    grid.clear();
    grid.add(entity(1), 0, 0);
    grid.build();
    assertThat(grid.nearest(0, 0, 1).get(0).value(0)).isZero();
  }

  @Test
  void loopsNestToAnyDepth() {
    Grid2 grid = line(40);
    assertThat(paths(grid, 20, 7)).isEqualTo(pathsOfOneStepOrNone(20, 7));
  }

  @Test
  void aLoopOverPairsMayHoldSearchesAndOtherPairs() {
    Grid2 grid = line(6);
    List<String> seen = new ArrayList<>();
    for (Pair pair : grid.pairs(2)) {
      assertThat(grid.within(5, 0, 9)).hasSize(6);
      assertThat(grid.pairs(1)).hasSize(5);
      seen.add(pair.first().entity().index() + "-" + pair.second().entity().index());
    }
    assertThat(seen).containsExactly("0-1", "0-2", "1-2", "1-3", "2-3", "2-4", "3-4", "3-5", "4-5");
  }

  @Test
  void resultsAndNeighboursCanBeKeptWhileOtherSearchesRun() {
    Grid2 grid = line(40);
    List<Neighbours> results = IntStream.range(1, 11).mapToObj(x -> grid.within(x, 0, 1)).toList();
    List<Neighbour> lasts = results.stream().map(result -> result.get(2)).toList();

    for (int i = 0; i < results.size(); i++) {
      assertThat(numbers(results.get(i))).containsExactly(i, i + 1, i + 2);
      assertThat(lasts.get(i).entity()).isEqualTo(entity(i + 2));
      assertThat(lasts.get(i).dx()).isOne();
    }
  }

  private static List<Integer> paths(Grid2 grid, int from, int steps) {
    List<Integer> visited = new ArrayList<>(List.of(from));
    if (steps > 0) {
      for (Neighbour next : grid.within(from, 0, 1)) {
        visited.addAll(paths(grid, next.entity().index(), steps - 1));
      }
    }
    return visited;
  }

  private static List<Integer> pathsOfOneStepOrNone(int from, int steps) {
    List<Integer> visited = new ArrayList<>(List.of(from));
    for (int next = from - 1; steps > 0 && next <= from + 1; next++) {
      visited.addAll(pathsOfOneStepOrNone(next, steps - 1));
    }
    return visited;
  }
}
