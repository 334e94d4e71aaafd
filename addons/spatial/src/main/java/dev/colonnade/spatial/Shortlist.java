package dev.colonnade.spatial;

import java.util.Arrays;

/** The nearest points so far, as a heap with the farthest on top. */
final class Shortlist {
  /** The squared distance beyond which a point cannot get in. */
  float limitSquared;

  /** A squared distance's bits, then the point. */
  private long[] entries = new long[8];

  private int size;
  private int wanted;

  void restart(int wanted, float limitSquared) {
    this.wanted = wanted;
    this.limitSquared = limitSquared;
    size = 0;
  }

  void offer(Points points, int point, float distanceSquared) {
    long entry = (long) Float.floatToRawIntBits(distanceSquared) << Integer.SIZE | point;
    if (size < wanted) {
      append(points, entry);
    } else if (precedes(points, entry, entries[0])) {
      replaceTop(points, entry);
    }
    if (size == wanted) {
      limitSquared = Float.intBitsToFloat((int) (entries[0] >>> Integer.SIZE));
    }
  }

  /** Moves the points to an empty result, nearest first. */
  void drainInto(Points points, Found found) {
    found.reserve(size);
    found.size = size;
    while (size > 0) {
      size--;
      found.points[size] = (int) entries[0];
      replaceTop(points, entries[size]);
    }
  }

  private void append(Points points, long entry) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    int at = size++;
    while (at > 0 && precedes(points, entries[(at - 1) / 2], entry)) {
      entries[at] = entries[(at - 1) / 2];
      at = (at - 1) / 2;
    }
    entries[at] = entry;
  }

  private void replaceTop(Points points, long entry) {
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && precedes(points, entries[child], entries[child + 1])) {
        child++;
      }
      if (precedes(points, entries[child], entry)) {
        break;
      }
      entries[at] = entries[child];
      at = child;
    }
    entries[at] = entry;
  }

  /** By distance, then by handle, then by place in the sorted list. */
  private static boolean precedes(Points points, long one, long other) {
    if ((one ^ other) >>> Integer.SIZE != 0) {
      return one < other;
    }
    int byHandle = Long.compareUnsigned(points.handles[(int) one], points.handles[(int) other]);
    return byHandle == 0 ? one < other : byHandle < 0;
  }
}
