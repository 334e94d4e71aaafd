package dev.colonnade.spatial;

import java.util.Arrays;

/** The points that a search found, as positions in the sorted list. */
final class Found {
  /** Stands in for the result of a search that has yet to run. It is never written. */
  static final Found NOT_YET = new Found();

  int[] points = new int[16];
  int size;

  /** The search's centre, folded. */
  float x;

  float y;
  float z;

  /** Counts the searches, so that a reader can tell when its result has been overwritten. */
  long stamp;

  void restart() {
    size = 0;
    stamp++;
  }

  void reserve(int more) {
    if (points.length - size < more) {
      points = Arrays.copyOf(points, Math.max(size + more, 2 * points.length));
    }
  }

  void removeAll(Points all, long handle) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      points[kept] = points[i];
      kept += all.handles[points[i]] == handle ? 0 : 1;
    }
    size = kept;
  }
}
