package dev.colonnade.spatial;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** Pairs each point with the near points that follow it in the sorted list. */
final class PairWalk implements Iterator<Pair> {
  private final Grid grid;
  private final int edition;
  private final float radius;

  private int first = -1;
  private Found partners = Found.NOT_YET;
  private long stamp;
  private int attempt;
  private int size;
  private int next;

  PairWalk(Grid grid, int edition, float radius) {
    this.grid = grid;
    this.edition = edition;
    this.radius = radius;
  }

  @Override
  public boolean hasNext() {
    return next < size || advance();
  }

  @Override
  public Pair next() {
    if (next == size && !advance()) {
      throw new NoSuchElementException();
    }
    grid.checkEdition(edition);
    if (partners.stamp != stamp) {
      attempt++;
      search();
    }
    return new Pair(grid, edition, first, partners.points[next++]);
  }

  private boolean advance() {
    grid.checkEdition(edition);
    while (next == size && first + 1 < grid.size()) {
      first++;
      search();
      size = partners.size;
      next = 0;
    }
    return next < size;
  }

  /** Finds the points near the first that come after it in the sorted list. */
  private void search() {
    Points points = grid.cells.points;
    float x = points.coordinate(first, Cells.X);
    float y = points.coordinate(first, Cells.Y);
    float z = points.coordinate(first, Cells.Z);
    partners =
        Searcher.search(
            grid,
            attempt,
            Probe.Shape.BALL,
            x,
            y,
            z,
            radius,
            radius,
            radius,
            0,
            Search.NOBODY,
            first + 1);
    stamp = partners.stamp;
  }
}
