package dev.colonnade.spatial;

import dev.colonnade.Entity;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * What a search finds: nothing, if its centre has a NaN or infinite coordinate. It belongs to one
 * thread, and is good until the grid is cleared. Loops over results may nest, and be left early.
 */
public final class Neighbours implements Iterable<Neighbour> {
  /** Bits that no handle has. */
  static final long NOBODY = -1;

  private final Grid grid;
  private final int edition;
  private final Probe.Shape shape;
  private final float x;
  private final float y;
  private final float z;
  private final float reachX;
  private final float reachY;
  private final float reachZ;
  private final int count;

  private long excepted = NOBODY;
  private Found found = Found.NOT_YET;
  private long stamp = -1;
  private int attempts;

  Neighbours(
      Grid grid,
      Probe.Shape shape,
      float x,
      float y,
      float z,
      float reachX,
      float reachY,
      float reachZ,
      int count) {
    grid.checkBuilt();
    Grid.checkDistance(reachX);
    Grid.checkDistance(reachY);
    Grid.checkDistance(reachZ);
    if (count < 0) {
      throw new IllegalArgumentException("A count must be 0 or more, not " + count + ".");
    }
    this.grid = grid;
    this.edition = grid.edition;
    this.shape = shape;
    this.x = grid.fold(Cells.X, x);
    this.y = grid.fold(Cells.Y, y);
    this.z = grid.fold(Cells.Z, z);
    this.reachX = reachX;
    this.reachY = reachY;
    this.reachZ = reachZ;
    this.count = count;
  }

  /**
   * {@return the same search without one entity's points} They do not count among the nearest.
   *
   * @param entity usually the one that is looking
   * @throws IllegalStateException if this search already leaves one out
   */
  public Neighbours except(Entity entity) {
    grid.checkEdition(edition);
    if (excepted != NOBODY) {
      throw new IllegalStateException(
          "A search can leave out only one entity. Skip any others in your loop.");
    }
    Neighbours others = new Neighbours(grid, shape, x, y, z, reachX, reachY, reachZ, count);
    others.excepted = entity.bits();
    return others;
  }

  /** {@return the number of points} */
  public int size() {
    grid.checkEdition(edition);
    if (found.stamp != stamp) {
      search();
    }
    return found.size;
  }

  /** {@return whether there are no points} */
  public boolean isEmpty() {
    return size() == 0;
  }

  /**
   * {@return the point at a position}
   *
   * @param index from 0 to {@code size() - 1}
   */
  public Neighbour get(int index) {
    int size = size();
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException("Index " + index + " among " + size + " neighbours");
    }
    return new Neighbour(grid, edition, found.points[index], x, y, z);
  }

  @Override
  public Iterator<Neighbour> iterator() {
    return new Walk(size());
  }

  private void search() {
    found =
        grid.searcher()
            .search(
                grid.cells, attempts++, shape, x, y, z, reachX, reachY, reachZ, count, excepted);
    stamp = found.stamp;
  }

  private final class Walk implements Iterator<Neighbour> {
    private final int size;
    private int next;

    Walk(int size) {
      this.size = size;
    }

    @Override
    public boolean hasNext() {
      return next < size;
    }

    @Override
    public Neighbour next() {
      if (next >= size) {
        throw new NoSuchElementException();
      }
      // Not size(): with a branch of its own here, the JIT sees that most loops never search.
      grid.checkEdition(edition);
      if (found.stamp != stamp) {
        search();
      }
      return new Neighbour(grid, edition, found.points[next++], x, y, z);
    }
  }
}
