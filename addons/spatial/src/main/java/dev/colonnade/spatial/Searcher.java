package dev.colonnade.spatial;

/**
 * One thread's working memory for one grid. It keeps no reference to the grid, which would outlive
 * the grid in the thread's map.
 *
 * <p>Nothing tells it when a result has been read, since a loop may be left early. So every search
 * first writes to the same list, and a reader that finds its result overwritten searches again into
 * the next list. Nested loops thus settle in a list each.
 */
final class Searcher {
  private static final int LISTS = 4;

  private final Found[] lists = new Found[LISTS];
  private final Probe probe = new Probe();
  private final RangeSearch range = new RangeSearch();
  private final NearestSearch nearest = new NearestSearch();

  Searcher() {
    for (int i = 0; i < LISTS; i++) {
      lists[i] = new Found();
    }
  }

  /** Takes its terms one by one: passing a {@link Search} would force it onto the heap. */
  Found search(
      Cells cells,
      int attempt,
      Probe.Shape shape,
      float x,
      float y,
      float z,
      float reachX,
      float reachY,
      float reachZ,
      int count,
      long excepted) {
    Found found = emptyList(attempt);
    if (Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z)) {
      probe.aim(shape, x, y, z, reachX, reachY, reachZ);
      if (shape == Probe.Shape.NEAREST) {
        nearest.run(cells, probe, count, excepted, found);
      } else {
        range.run(cells, probe, 0, found);
        if (excepted != Search.NOBODY) {
          found.removeAll(cells.points, excepted);
        }
      }
    }
    return found;
  }

  /** Finds the points within a radius of a point that come after it in the sorted list. */
  Found partners(Cells cells, int attempt, int point, float radius) {
    Found found = emptyList(attempt);
    float x = cells.points.coordinate(point, Cells.X);
    float y = cells.points.coordinate(point, Cells.Y);
    float z = cells.points.coordinate(point, Cells.Z);
    probe.aim(Probe.Shape.BALL, x, y, z, radius, radius, radius);
    range.run(cells, probe, point + 1, found);
    return found;
  }

  private Found emptyList(int attempt) {
    Found found = lists[attempt & (LISTS - 1)];
    found.restart();
    return found;
  }
}
