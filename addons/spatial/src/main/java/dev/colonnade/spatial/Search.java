package dev.colonnade.spatial;

/**
 * The terms of one search, and its result once that is wanted. A result and each walk of it have a
 * copy each: JDK 17 keeps an object off the heap only if no other object refers to it.
 *
 * <p>Each also calls the searcher itself. HotSpot would not inline a shared method where a second
 * search is rare, and the object would then be allocated.
 */
abstract class Search {
  /** Bits that no handle has. */
  static final long NOBODY = -1;

  final Grid grid;
  final int edition;
  final long excepted;
  Found found = Found.NOT_YET;
  long stamp = -1;

  final Probe.Shape shape;
  final float x;
  final float y;
  final float z;
  final float reachX;
  final float reachY;
  final float reachZ;
  final int count;
  int attempts;

  Search(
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
    this.excepted = NOBODY;
    this.shape = shape;
    this.x = x;
    this.y = y;
    this.z = z;
    this.reachX = reachX;
    this.reachY = reachY;
    this.reachZ = reachZ;
    this.count = count;
  }

  Search(Search original, long excepted) {
    grid = original.grid;
    edition = original.edition;
    this.excepted = excepted;
    shape = original.shape;
    x = original.x;
    y = original.y;
    z = original.z;
    reachX = original.reachX;
    reachY = original.reachY;
    reachZ = original.reachZ;
    count = original.count;
    attempts = original.attempts;
  }

  final Neighbour neighbour(int index) {
    return new Neighbour(grid, edition, found.points[index], found.x, found.y, found.z);
  }
}
