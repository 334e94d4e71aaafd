package web;

import static web.Check.*;

import dev.colonnade.*;
import dev.colonnade.spatial.*;
import java.util.*;

/** Each kind of search. */
final class Grids {
  private final GameWorld world = GameWorld.create();
  private final Entity left = world.spawn();
  private final Entity middle = world.spawn();
  private final Entity right = world.spawn();

  static void check() {
    new Grids().wrappingPlane();
    new Grids().unboundedSpace();
    new Grids().farRoundTheWrap();
  }

  private void farRoundTheWrap() {
    Grid2 grid = new Grid2(5, Axis.wrapping(0, 100), Axis.unbounded());
    grid.add(left, 0x1p80f, 0);
    grid.build();
    equal(grid.nearest(0, 0, 1).get(0).x(), 76f);
  }

  private void wrappingPlane() {
    Grid2 grid = new Grid2(5, Axis.wrapping(0, 100), Axis.bounded(0, 100));
    grid.add(left, 1, 10);
    grid.add(middle, 50, 10);
    grid.add(right, -2, 14).value(0, 7);
    grid.add(world.spawn(), Float.NaN, 10);
    grid.build();

    Neighbours near = grid.within(1, 10, 5).except(left);
    inOrder(entities(near), right);
    equal(near.get(0).dx(), -3f);
    equal(near.get(0).distance(), 5f);
    equal(near.get(0).value(0), 7f);
    inOrder(entities(grid.withinBox(40, 10, 10, 1)), middle);
    List<Set<Entity>> pairs = new ArrayList<>();
    grid.pairs(5).forEach(pair -> pairs.add(Set.of(pair.first().entity(), pair.second().entity())));
    inOrder(pairs, Set.of(left, right));
  }

  private void unboundedSpace() {
    Grid3 grid = new Grid3(1);
    grid.add(left, -1e9f, 0, 0);
    grid.add(middle, 0, 0, 2);
    grid.add(right, 30, -30, 30);
    grid.build();
    inOrder(entities(grid.nearest(20, -20, 20, 3)), right, middle, left);
  }

  private static List<Entity> entities(Neighbours neighbours) {
    List<Entity> entities = new ArrayList<>();
    neighbours.forEach(neighbour -> entities.add(neighbour.entity()));
    return entities;
  }
}
