package dev.colonnade.spatial.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.spatial.Grid;
import dev.colonnade.spatial.Neighbours;
import dev.colonnade.spatial.Pair;
import dev.colonnade.spatial.checks.BruteForce.Placed;
import dev.colonnade.spatial.checks.BruteForce.Seen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Every search must give what brute force gives, bit for bit, in one order. */
class BruteForceTest {
  private static final long SEED = Long.getLong("model.seed", 1);
  private static final int SPACES = Integer.getInteger("model.spaces", 300);

  private final Random random = new Random(SEED);
  private int matches;

  @Test
  void everySearchAgreesWithBruteForce() {
    for (int i = 0; i < SPACES; i++) {
      Scatter scatter = new Scatter(random);
      Grid reused = scatter.space.newGrid();
      for (int fill = 0; fill < 3; fill++) {
        try {
          checkOneFill(scatter, reused);
        } catch (AssertionError | RuntimeException e) {
          throw new AssertionError("Seed " + SEED + ", space " + i + ": " + scatter.space, e);
        }
      }
    }
    assertThat(matches).as("points found").isGreaterThan(100 * SPACES);
  }

  private void checkOneFill(Scatter scatter, Grid grid) {
    List<Placed> points = scatter.points();
    BruteForce model = new BruteForce(scatter.space, points);
    Comparator<Seen> order = orderOfANewGrid(scatter.space, points);
    Collections.shuffle(points, random);
    fill(grid, points);
    assertThat(grid.size()).isEqualTo(model.points.size());

    for (int search = 0; search < 12; search++) {
      Placed self = points.isEmpty() ? null : points.get(random.nextInt(points.size()));
      Entity excepted = self == null ? Entity.NONE : self.entity();
      float[] at = self == null || random.nextBoolean() ? scatter.place() : self.at();
      float radius = scatter.distance();
      float[] half = new float[at.length];
      for (int axis = 0; axis < half.length; axis++) {
        half[axis] = scatter.distance();
      }
      int count = random.nextInt(random.nextBoolean() ? 4 : 40);
      float limit = random.nextBoolean() ? radius : Float.POSITIVE_INFINITY;

      List<Seen> inBall = sorted(model.within(at, radius), order);
      expect(Space.within(grid, at, radius), inBall);
      expect(
          Space.within(grid, at, radius).except(excepted),
          inBall.stream().filter(seen -> !seen.entity().equals(excepted)).toList());
      expect(Space.withinBox(grid, at, half), sorted(model.withinBox(at, half), order));
      expect(Space.nearest(grid, at, count, limit), model.nearest(at, count, limit, Entity.NONE));
      expect(
          Space.nearest(grid, at, count, limit).except(excepted),
          model.nearest(at, count, limit, excepted));
    }
    checkPairs(grid, model, order, scatter.distance());
  }

  private static void checkPairs(
      Grid grid, BruteForce model, Comparator<Seen> order, float radius) {
    Map<Entity, List<Seen>> around = new HashMap<>();
    List<Seen> firsts = new ArrayList<>();
    for (Placed point : model.points) {
      around.put(point.entity(), sorted(model.within(point.at(), radius), order));
      firsts.add(new Seen(point.entity(), 0, 0, 0, 0, 0));
    }
    List<List<Object>> expected = new ArrayList<>();
    for (Seen first : sorted(firsts, order)) {
      for (Seen second : around.get(first.entity())) {
        if (order.compare(first, second) < 0) {
          expected.add(List.of(first.entity(), second));
        }
      }
    }
    List<List<Object>> actual = new ArrayList<>();
    for (Pair pair : grid.pairs(radius)) {
      actual.add(List.of(pair.first().entity(), Seen.of(pair.second())));
    }
    assertThat(actual).isEqualTo(expected);
  }

  /** The order must not depend on what a grid held before, or on the order of adding. */
  private static Comparator<Seen> orderOfANewGrid(Space space, List<Placed> points) {
    Grid grid = space.newGrid();
    fill(grid, points);
    Map<Entity, Integer> places = new HashMap<>();
    Space.within(grid, new float[3], Float.POSITIVE_INFINITY)
        .forEach(neighbour -> places.put(neighbour.entity(), places.size()));
    return Comparator.comparing(seen -> places.get(seen.entity()));
  }

  private static void fill(Grid grid, List<Placed> points) {
    grid.clear();
    for (Placed point : points) {
      Grid.Point added = Space.add(grid, point.entity(), point.at());
      if (point.value() != 0) {
        added.value(1, point.value());
      }
    }
    grid.build();
  }

  private void expect(Neighbours actual, List<Seen> expected) {
    List<Seen> seen = new ArrayList<>();
    actual.forEach(neighbour -> seen.add(Seen.of(neighbour)));
    assertThat(seen).isEqualTo(expected);
    matches += seen.size();
  }

  private static List<Seen> sorted(List<Seen> seen, Comparator<Seen> order) {
    return seen.stream().sorted(order).toList();
  }
}
