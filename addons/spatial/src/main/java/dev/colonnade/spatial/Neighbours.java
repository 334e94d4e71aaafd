package dev.colonnade.spatial;

import dev.colonnade.Entity;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * What a search finds: nothing, if its centre has a NaN or infinite coordinate. It belongs to one
 * thread, and is good until the grid is cleared. Loops over results may nest, and be left early.
 */
public final class Neighbours extends Search implements Iterable<Neighbour> {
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
    super(grid, shape, x, y, z, reachX, reachY, reachZ, count);
  }

  private Neighbours(Neighbours original, long excepted) {
    super(original, excepted);
  }

  /**
   * {@return the same search without one entity's points} They do not count among the nearest.
   *
   * @param entity usually the one that is looking
   * @throws IllegalStateException if this search already leaves one out
   */
  public Neighbours except(Entity entity) {
    if (excepted != NOBODY) {
      throw new IllegalStateException(
          "A search can leave out only one entity. Skip any others in your loop.");
    }
    return new Neighbours(this, entity.bits());
  }

  /** {@return the number of points} */
  public int size() {
    grid.checkEdition(edition);
    if (found.stamp != stamp) {
      found =
          Searcher.search(
              grid, attempts++, shape, x, y, z, reachX, reachY, reachZ, count, excepted, 0);
      stamp = found.stamp;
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
    return neighbour(index);
  }

  @Override
  public Iterator<Neighbour> iterator() {
    int size = size();
    return new Walk(this, size);
  }

  private static final class Walk extends Search implements Iterator<Neighbour> {
    private final int size;
    private int next;

    Walk(Neighbours result, int size) {
      super(result, result.excepted);
      found = result.found;
      stamp = result.stamp;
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
      grid.checkEdition(edition);
      // With a branch of its own here, the JIT sees that most loops never search again.
      if (found.stamp != stamp) {
        found =
            Searcher.search(
                grid, attempts++, shape, x, y, z, reachX, reachY, reachZ, count, excepted, 0);
        stamp = found.stamp;
      }
      return neighbour(next++);
    }
  }
}
