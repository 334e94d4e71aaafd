package dev.colonnade.spatial;

/**
 * Finds the nearest points. It goes outwards from the centre through the layers that hold points,
 * the rows of each and the cells of each row, and turns back where none can beat the best so far.
 */
final class NearestSearch {
  private final Shortlist best = new Shortlist();

  /** For each axis, the least that the lower axes add to any point's squared distance. */
  private final double[] lowerGapsSquared = new double[3];

  private long excepted;

  void run(Cells cells, Probe probe, int count, long excepted, Found found) {
    int wanted = Math.min(count, cells.points.size);
    if (wanted > 0) {
      this.excepted = excepted;
      best.restart(wanted, probe.radiusSquared);
      for (int axis = Cells.X; axis < cells.points.dimensions - 1; axis++) {
        double gap = cells.gapToPoints(axis, probe.centre(axis));
        lowerGapsSquared[axis + 1] = lowerGapsSquared[axis] + gap * gap;
      }
      visitLanes(cells, probe, cells.points.dimensions - 1, 0, cells.points.size, 0);
      best.drainInto(cells.points, found);
    }
  }

  /**
   * Visits the lanes of an axis, nearest first, in a run of points that share their lanes on the
   * higher axes. The run is treated as a ring, which suits an axis that wraps and harms no other.
   */
  private void visitLanes(Cells cells, Probe probe, int axis, int from, int to, double gapSquared) {
    Lanes lanes = cells.lanes[axis];
    float centre = probe.centre(axis);
    int lowest = cells.lowest[axis];
    int shift = cells.shifts[axis];
    long base = cells.key(from) >>> cells.shifts[axis + 1] << cells.shifts[axis + 1];
    long home = Math.max(0, Math.min(lanes.laneOf(centre), cells.highest[axis] + 1) - lowest);
    int up = cells.firstFrom(base + (home << shift));
    int down = up;
    for (int left = to - from; left > 0; ) {
      up = up == to ? from : up;
      down = down == from ? to : down;
      long above = (cells.key(up) - base) >>> shift;
      long below = (cells.key(down - 1) - base) >>> shift;
      double gapAbove = lanes.gap(centre, lowest + (int) above);
      double gapBelow = lanes.gap(centre, lowest + (int) below);
      double gap = Math.min(gapAbove, gapBelow);
      double nearestSquared = gapSquared + gap * gap;
      if (nearestSquared + lowerGapsSquared[axis] > best.limitSquared) {
        return;
      }
      int start;
      int end;
      if (gapAbove <= gapBelow) {
        start = up;
        end = cells.firstFrom(base + ((above + 1) << shift));
        up = end;
      } else {
        start = cells.firstFrom(base + (below << shift));
        end = down;
        down = start;
      }
      if (axis == Cells.X) {
        visitCell(cells, probe, start, end);
      } else {
        visitLanes(cells, probe, axis - 1, start, end, nearestSquared);
      }
      left -= end - start;
    }
  }

  private void visitCell(Cells cells, Probe probe, int from, int to) {
    for (int point = from; point < to; point++) {
      float squared = cells.distanceSquared(point, probe.x, probe.y, probe.z);
      if (squared <= best.limitSquared && cells.points.handles[point] != excepted) {
        best.offer(cells.points, point, squared);
      }
    }
  }
}
