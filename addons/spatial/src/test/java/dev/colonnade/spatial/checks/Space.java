package dev.colonnade.spatial.checks;

import dev.colonnade.Entity;
import dev.colonnade.spatial.Axis;
import dev.colonnade.spatial.Grid;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Grid3;
import dev.colonnade.spatial.Neighbours;
import java.util.List;

/** A grid's shape, and one way to call a grid of either dimension. */
record Space(float cellSize, List<Extent> axes) {
  enum Ends {
    UNBOUNDED,
    BOUNDED,
    WRAPPING
  }

  record Extent(Ends ends, float min, float max) {
    Axis axis() {
      return switch (ends) {
        case UNBOUNDED -> Axis.unbounded();
        case BOUNDED -> Axis.bounded(min, max);
        case WRAPPING -> Axis.wrapping(min, max);
      };
    }
  }

  Grid newGrid() {
    return axes.size() == 2
        ? new Grid2(cellSize, axes.get(0).axis(), axes.get(1).axis())
        : new Grid3(cellSize, axes.get(0).axis(), axes.get(1).axis(), axes.get(2).axis());
  }

  static Grid.Point add(Grid grid, Entity entity, float[] at) {
    return grid instanceof Grid2 flat
        ? flat.add(entity, at[0], at[1])
        : ((Grid3) grid).add(entity, at[0], at[1], at[2]);
  }

  static Neighbours within(Grid grid, float[] at, float radius) {
    return grid instanceof Grid2 flat
        ? flat.within(at[0], at[1], radius)
        : ((Grid3) grid).within(at[0], at[1], at[2], radius);
  }

  static Neighbours withinBox(Grid grid, float[] at, float[] half) {
    return grid instanceof Grid2 flat
        ? flat.withinBox(at[0], at[1], half[0], half[1])
        : ((Grid3) grid).withinBox(at[0], at[1], at[2], half[0], half[1], half[2]);
  }

  static Neighbours nearest(Grid grid, float[] at, int count, float radius) {
    return grid instanceof Grid2 flat
        ? flat.nearestWithin(at[0], at[1], radius, count)
        : ((Grid3) grid).nearestWithin(at[0], at[1], at[2], radius, count);
  }
}
