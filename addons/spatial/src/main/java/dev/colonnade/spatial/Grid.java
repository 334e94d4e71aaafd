package dev.colonnade.spatial;

import dev.colonnade.Entity;
import java.util.Objects;

/**
 * What {@link Grid2} and {@link Grid3} share. A grid is a copy of where some entities were, and no
 * part of the world: fill it in each tick, before the systems that search it.
 *
 * <p>One thread fills it: {@link #clear}, an {@code add} for each point, then {@link #build}. Until
 * the next {@code clear}, any number of threads may search it at once.
 *
 * <p>Results depend only on the grid's cell size and axes, and on the points that it holds: not on
 * what it held before, nor on the order in which different entities were added.
 */
public abstract class Grid {
  /** The bits of a cell's key, which the axes share equally. */
  private static final int KEY_BITS = 60;

  final Cells cells;

  /** Changes with each {@code clear} and {@code build}, which end what was handed out before. */
  int edition;

  private final Points added;

  @SuppressWarnings("ThreadLocalUsage") // A loop over one grid often searches another.
  private final ThreadLocal<Searcher> searchers = new ThreadLocal<>();

  private boolean built;

  Grid(int dimensions, float cellSize, Axis x, Axis y, Axis z) {
    if (!(cellSize > 0) || !Float.isFinite(cellSize)) {
      throw new IllegalArgumentException(
          "A cell size must be finite and above 0, not "
              + cellSize
              + ". Use about the radius that you search most.");
    }
    int mostLanes = 1 << (KEY_BITS / dimensions);
    Lanes[] lanes = {
      new Lanes(Objects.requireNonNull(x, "x"), cellSize, mostLanes),
      new Lanes(Objects.requireNonNull(y, "y"), cellSize, mostLanes),
      new Lanes(Objects.requireNonNull(z, "z"), cellSize, mostLanes)
    };
    cells = new Cells(lanes, dimensions);
    added = new Points(dimensions);
  }

  /** Removes every point, ready for the next fill. The grid keeps its memory. */
  public final void clear() {
    added.size = 0;
    built = false;
    edition++;
  }

  /** Ends a fill, so that the grid can be searched. It takes time in proportion to the points. */
  public final void build() {
    if (!built) {
      cells.build(added);
      built = true;
      edition++;
    }
  }

  /** {@return the number of points, without those left out for a NaN or infinite coordinate} */
  public final int size() {
    return added.size;
  }

  /**
   * {@return every two points that are at most a distance apart, once} Each walk finds them afresh.
   *
   * @param radius the distance, from 0 to infinity
   */
  public final Iterable<Pair> pairs(float radius) {
    checkBuilt();
    checkDistance(radius);
    int current = edition;
    return () -> new PairWalk(this, current, radius);
  }

  final Point addPoint(Entity entity, float x, float y, float z) {
    int point = insert(entity.bits(), x, y, z);
    return new Point(this, point);
  }

  private int insert(long handle, float x, float y, float z) {
    // Too long to inline, so that its callers stay small enough to be inlined themselves.
    switch (0) {
      case 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64 -> {}
      default -> {}
    }
    if (built) {
      throw new IllegalStateException(
          "The grid has been built, so it takes no more points. Start each fill with clear().");
    }
    Lanes[] lanes = cells.lanes;
    return Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z)
        ? added.add(handle, lanes[Cells.X].fold(x), lanes[Cells.Y].fold(y), lanes[Cells.Z].fold(z))
        : Point.LEFT_OUT;
  }

  final Searcher searcher() {
    Searcher searcher = searchers.get();
    if (searcher == null) {
      searcher = new Searcher();
      searchers.set(searcher);
    }
    return searcher;
  }

  final void checkBuilt() {
    if (!built) {
      throw new IllegalStateException(
          "The grid has not been built. Fill it in a system that runs first and is not parallel,"
              + " and end the fill with build().");
    }
  }

  final void checkEdition(int expected) {
    if (edition != expected) {
      throw new IllegalStateException(
          "The grid has been cleared since this search. Search again, and keep only entities or"
              + " numbers from one fill to the next.");
    }
  }

  static void checkDistance(float distance) {
    if (!(distance >= 0)) {
      throw new IllegalArgumentException(
          "A radius or half a box's side must be 0 or more, not " + distance + ".");
    }
  }

  /** A point that has just been added. */
  public static final class Point {
    private static final int LEFT_OUT = -1;

    private final Grid grid;
    private final int edition;
    private final int point;

    private Point(Grid grid, int point) {
      this.grid = grid;
      this.edition = grid.edition;
      this.point = point;
    }

    /**
     * Gives the point a value for searches to {@linkplain Neighbour#value read}, such as a velocity
     * or a size.
     *
     * @param number which of its values, from 0 to 15; each point takes room for the highest in use
     * @param value any float
     * @return this point
     */
    public Point value(int number, float value) {
      if (grid.edition != edition) {
        throw new IllegalStateException(
            "This point's fill has ended. Give a point its values before build().");
      }
      if (point != LEFT_OUT) {
        grid.added.setValue(point, number, value);
      } else {
        Points.checkNumber(number);
      }
      return this;
    }
  }
}
