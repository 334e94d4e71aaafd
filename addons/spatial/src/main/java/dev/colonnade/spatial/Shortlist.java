package dev.colonnade.spatial;

import java.util.Arrays;

/** The nearest points so far, as a heap with the farthest on top. */
final class Shortlist {
  /** The squared distance beyond which a point cannot get in. */
  float limitSquared;

  /** A squared distance's bits, then the handle's index. */
  private long[] scores = new long[8];

  private int[] points = new int[8];
  private int size;
  private int wanted;

  void restart(int wanted, float limitSquared) {
    this.wanted = wanted;
    this.limitSquared = limitSquared;
    size = 0;
  }

  void offer(int point, float distanceSquared, long rank) {
    long score = (long) Float.floatToRawIntBits(distanceSquared) << Integer.SIZE | rank;
    if (size < wanted) {
      append(point, score);
    } else if (score < scores[0]) {
      replaceTop(point, score);
    }
    if (size == wanted) {
      limitSquared = Float.intBitsToFloat((int) (scores[0] >>> Integer.SIZE));
    }
  }

  /** Moves the points to an empty result, nearest first. */
  void drainInto(Found found) {
    found.reserve(size);
    found.size = size;
    while (size > 0) {
      size--;
      found.points[size] = points[0];
      replaceTop(points[size], scores[size]);
    }
  }

  private void append(int point, long score) {
    if (size == scores.length) {
      scores = Arrays.copyOf(scores, 2 * size);
      points = Arrays.copyOf(points, 2 * size);
    }
    int at = size++;
    for (int parent = (at - 1) / 2; at > 0 && scores[parent] < score; parent = (at - 1) / 2) {
      put(at, points[parent], scores[parent]);
      at = parent;
    }
    put(at, point, score);
  }

  private void replaceTop(int point, long score) {
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && scores[child + 1] > scores[child]) {
        child++;
      }
      if (scores[child] <= score) {
        break;
      }
      put(at, points[child], scores[child]);
      at = child;
    }
    put(at, point, score);
  }

  private void put(int at, int point, long score) {
    points[at] = point;
    scores[at] = score;
  }
}
