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

  private void search() {
    partners = grid.searcher().partners(grid.cells, attempt, first, radius);
    stamp = partners.stamp;
  }
}
