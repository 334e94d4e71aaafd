package dev.colonnade.spatial;

import java.util.Arrays;

/**
 * The points sorted by cell, then by handle. An empty cell takes no memory of its own.
 *
 * <p>A cell's key is its z, y and x lanes side by side, each counted from the lowest lane that
 * holds a point. So the cells of a row are adjacent, and a search reads one run of points for each
 * row. A directory of at most four entries for each point says where the keys that share their top
 * bits start. If the points fill their area, those bits are the whole key; if they are spread wide,
 * a binary search finds the rest.
 */
final class Cells {
  static final int X = 0;
  static final int Y = 1;
  static final int Z = 2;

  /** Where each half of a handle's bits starts. */
  private static final int HIGH = Integer.SIZE;

  private static final int LOW = 0;

  final Lanes[] lanes;
  final Points points;

  /** For each axis, the lowest and highest lane that holds a point. */
  final int[] lowest = new int[3];

  final int[] highest = new int[3];

  /** For each axis, where its lane starts in a key; then the width of a key. */
  final int[] shifts = new int[4];

  private final RadixSort sorted = new RadixSort();
  private int[] directory = new int[0];
  private int bitsNotInDirectory;

  Cells(Lanes[] lanes, int dimensions) {
    this.lanes = lanes;
    points = new Points(dimensions);
  }

  void build(Points added) {
    int size = added.size;
    measure(added);
    sorted.reserve(added.handles.length);
    for (int point = 0; point < size; point++) {
      sorted.items[point] = point;
    }
    sortByHalfOfHandle(added, HIGH);
    // The handles of living entities differ in their high halves, so most fills can skip the low.
    if (differInLowHalfAlone(added)) {
      sortByHalfOfHandle(added, LOW);
      sortByHalfOfHandle(added, HIGH);
    }
    for (int i = 0; i < size; i++) {
      sorted.keys[i] = keyOf(added, sorted.items[i]);
    }
    sorted.sort(size);
    points.gather(added, sorted.items);
    fillDirectory();
  }

  long key(int point) {
    return sorted.keys[point];
  }

  /** The first point whose key is at least this, which may be one past the highest possible. */
  int firstFrom(long key) {
    int entry = (int) (key >>> bitsNotInDirectory);
    int from = directory[entry];
    if (bitsNotInDirectory > 0) {
      for (int to = directory[entry + 1]; from < to; ) {
        int middle = (from + to) >>> 1;
        if (sorted.keys[middle] < key) {
          from = middle + 1;
        } else {
          to = middle;
        }
      }
    }
    return from;
  }

  /** A point's offset along an axis, from a folded coordinate. */
  float offset(int point, int axis, float from) {
    return lanes[axis].offset(from, points.coordinate(point, axis));
  }

  float distanceSquared(int point, float x, float y, float z) {
    float dx = offset(point, X, x);
    float dy = offset(point, Y, y);
    float flat = dx * dx + dy * dy;
    if (points.dimensions == 2) {
      return flat;
    }
    float dz = offset(point, Z, z);
    return flat + dz * dz;
  }

  /** A distance that no point's offset from a folded coordinate falls short of. */
  double gapToPoints(int axis, float from) {
    Lanes along = lanes[axis];
    int lane = along.laneOf(from);
    return lane >= lowest[axis] && lane <= highest[axis]
        ? 0
        : Math.min(along.gap(from, lowest[axis]), along.gap(from, highest[axis]));
  }

  private void sortByHalfOfHandle(Points added, int shift) {
    for (int i = 0; i < added.size; i++) {
      sorted.keys[i] = (added.handles[sorted.items[i]] >>> shift) & 0xFFFFFFFFL;
    }
    sorted.sort(added.size);
  }

  private boolean differInLowHalfAlone(Points added) {
    for (int i = 1; i < added.size; i++) {
      if (sorted.keys[i] == sorted.keys[i - 1]
          && added.handles[sorted.items[i]] != added.handles[sorted.items[i - 1]]) {
        return true;
      }
    }
    return false;
  }

  private void measure(Points added) {
    for (int axis = X; axis <= Z; axis++) {
      float least = added.size == 0 ? 0 : added.coordinate(0, axis);
      float most = least;
      for (int point = 1; axis < added.dimensions && point < added.size; point++) {
        float coordinate = added.coordinate(point, axis);
        least = coordinate < least ? coordinate : least;
        most = coordinate > most ? coordinate : most;
      }
      lowest[axis] = lanes[axis].laneOf(least);
      highest[axis] = lanes[axis].laneOf(most);
      shifts[axis + 1] = shifts[axis] + RadixSort.bitsOf(highest[axis] - lowest[axis]);
    }
  }

  private long keyOf(Points added, int point) {
    long flat = keyPart(added, point, X) | keyPart(added, point, Y);
    return added.dimensions == 2 ? flat : flat | keyPart(added, point, Z);
  }

  private long keyPart(Points added, int point, int axis) {
    int lane = lanes[axis].laneOf(added.coordinate(point, axis)) - lowest[axis];
    return (long) lane << shifts[axis];
  }

  private void fillDirectory() {
    int keyBits = shifts[Z + 1];
    int entryBits = Math.min(keyBits, RadixSort.bitsOf(points.size) + 1);
    int entries = (1 << entryBits) + 2;
    bitsNotInDirectory = keyBits - entryBits;
    if (directory.length < entries) {
      directory = new int[entries];
    }
    Arrays.fill(directory, 0, entries, 0);
    for (int point = 0; point < points.size; point++) {
      directory[(int) (sorted.keys[point] >>> bitsNotInDirectory) + 1]++;
    }
    for (int entry = 1; entry < entries; entry++) {
      directory[entry] += directory[entry - 1];
    }
  }
}
