// Frozen with release 0.2.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.Entity;
import dev.colonnade.spatial.Axis;
import dev.colonnade.spatial.Grid;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Grid3;
import dev.colonnade.spatial.Neighbour;
import dev.colonnade.spatial.Neighbours;
import dev.colonnade.spatial.Pair;
import java.util.ArrayList;
import java.util.List;

/** The add-on for neighbours. */
final class Grids {
  private final GameWorld world = GameWorld.create();
  private final Entity a = world.spawn();
  private final Entity b = world.spawn();
  private final Entity c = world.spawn();

  private Grids() {}

  static void run() {
    new Grids().plane();
    new Grids().space();
    new Grids().axes();
  }

  private void plane() {
    Grid2 grid = new Grid2(10);
    grid.add(c, 3, 4).value(0, 7).value(15, 8);
    grid.add(b, 1, 0);
    grid.add(a, 12, 0);
    grid.add(a, Float.NaN, 0);
    fails(IllegalStateException.class, () -> grid.within(0, 0, 1).size());
    grid.build();
    same(grid.size(), 3);

    finds(grid.within(0, 0, 12), b, c, a);
    finds(grid.withinBox(0, 0, 12, 1), b, a);
    finds(grid.nearest(12, 1, 2), a, c);
    finds(grid.nearestWithin(0, 0, 5, 3).except(b), c);
    same(grid.within(50, 50, 1).isEmpty(), true);

    Neighbours found = grid.nearest(6, 8, 1);
    Neighbour one = found.get(0);
    lists(
        List.of(one.x(), one.y(), one.dx(), one.dy(), one.distance(), one.distanceSquared()),
        3f,
        4f,
        -3f,
        -4f,
        5f,
        25f);
    lists(List.of(one.value(0), one.value(1), one.value(15)), 7f, 0f, 8f);

    List<Object> pairs = new ArrayList<>();
    for (Pair pair : grid.pairs(5)) {
      pairs.addAll(List.of(pair.first().entity(), pair.second().entity(), pair.second().dx()));
    }
    lists(pairs, b, c, 2f);

    grid.clear();
    fails(IllegalStateException.class, found::size);
  }

  private void space() {
    Grid3 grid = new Grid3(10);
    grid.add(a, 0, 0, 12);
    grid.add(b, 0, 12, 0);
    grid.add(c, 12, 0, 0);
    grid.build();
    finds(grid.within(0, 0, 0, 12), c, b, a);
    finds(grid.withinBox(0, 0, 0, 1, 12, 12), b, a);
    finds(grid.nearest(0, 0, 0, 2), a, b);
    Neighbour above = grid.nearestWithin(0, 0, 10, 5, 3).get(0);
    lists(List.of(above.z(), above.dz()), 12f, 2f);
  }

  private void axes() {
    Grid2 ring = new Grid2(10, Axis.wrapping(0, 100), Axis.bounded(0, 20));
    ring.add(a, -2, 500);
    Grid3 shaft = new Grid3(10, Axis.unbounded(), Axis.bounded(0, 20), Axis.wrapping(0, 100));
    shaft.add(a, 0, 0, 98);
    for (Grid grid : List.of(ring, shaft)) {
      grid.build();
    }
    Neighbour across = ring.within(1, 500, 5).get(0);
    lists(List.of(across.x(), across.dx()), 98f, -3f);
    same(shaft.within(0, 0, 1, 5).get(0).dz(), -3f);
  }

  private static void finds(Neighbours found, Entity... expected) {
    List<Entity> entities = new ArrayList<>();
    for (Neighbour neighbour : found) {
      entities.add(neighbour.entity());
    }
    lists(entities, (Object[]) expected);
  }
}
