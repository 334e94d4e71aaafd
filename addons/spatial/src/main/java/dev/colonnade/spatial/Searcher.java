package dev.colonnade.spatial;

/**
 * One thread's working memory for one grid. It keeps no reference to the grid, which would outlive
 * the grid in the thread's map.
 *
 * <p>Nothing tells it when a result has been read, since a loop may be left early. So every search
 * first writes to the same list, and a reader that finds its result overwritten searches again into
 * the next list. Nested loops thus settle in a list each, which past the last is a new one.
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

  /**
   * Searches with this thread's memory. It takes its terms one by one: passing a {@link Search}
   * would force that onto the heap.
   *
   * @param firstPoint where in the sorted list a ball or box starts to look
   */
  static Found search(
      Grid grid,
      int attempt,
      Probe.Shape shape,
      float x,
      float y,
      float z,
      float reachX,
      float reachY,
      float reachZ,
      int count,
      long excepted,
      int firstPoint) {
    // Too long to inline, so that its callers stay small enough to be inlined themselves.
    switch (0) {
      case 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64 -> {}
      default -> {}
    }
    Searcher searcher = grid.searcher();
    Found found = attempt < LISTS ? searcher.lists[attempt] : new Found();
    found.restart();
    if (Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z)) {
      Cells cells = grid.cells;
      Probe probe = searcher.probe;
      found.x = cells.lanes[Cells.X].fold(x);
      found.y = cells.lanes[Cells.Y].fold(y);
      found.z = cells.lanes[Cells.Z].fold(z);
      probe.aim(shape, found.x, found.y, found.z, reachX, reachY, reachZ);
      if (shape == Probe.Shape.NEAREST) {
        searcher.nearest.run(cells, probe, count, excepted, found);
      } else {
        searcher.range.run(cells, probe, firstPoint, found);
        if (excepted != Search.NOBODY) {
          found.removeAll(cells.points, excepted);
        }
      }
    }
    return found;
  }
}
