package dev.colonnade.spatial;

import java.util.Arrays;

/** A list of points. Each one's coordinates and values lie together, to share a cache line. */
final class Points {
  private static final int MOST_VALUES = 16;

  /** Keeps the floats of all points within one array. */
  private static final int MOST_POINTS = 1 << 26;

  private static final int FLOATS_PER_LINE = 16;

  final int dimensions;
  long[] handles = new long[0];
  float[] floats = new float[0];
  int stride;
  int size;

  Points(int dimensions) {
    this.dimensions = dimensions;
    stride = dimensions;
  }

  /** Appends a point whose values are zero, and returns its position in the list. */
  int add(long handle, float x, float y, float z) {
    if (size == handles.length) {
      grow();
    }
    int at = size * stride;
    floats[at] = x;
    floats[at + 1] = y;
    for (int i = 2; i < stride; i++) {
      floats[at + i] = i < dimensions ? z : 0;
    }
    handles[size] = handle;
    return size++;
  }

  float coordinate(int point, int axis) {
    return axis < dimensions ? floats[point * stride + axis] : 0;
  }

  /**
   * Reads a float from a run's first cache lines and its last. A grid may outgrow the cache, and
   * waiting for all the runs of a search at once takes little longer than waiting for one.
   */
  float fetch(int from, int to) {
    int first = from * stride;
    int last = to * stride - 1;
    return floats[first]
        + floats[Math.min(first + FLOATS_PER_LINE, last)]
        + floats[Math.min(first + 2 * FLOATS_PER_LINE, last)]
        + floats[Math.min(first + 3 * FLOATS_PER_LINE, last)]
        + floats[last];
  }

  float value(int point, int number) {
    if (number >= 0 && number < stride - dimensions) {
      return floats[point * stride + dimensions + number];
    }
    checkNumber(number);
    return 0;
  }

  void setValue(int point, int number, float value) {
    if (number < 0 || number >= stride - dimensions) {
      checkNumber(number);
      widen(dimensions + number + 1);
    }
    floats[point * stride + dimensions + number] = value;
  }

  /** Becomes a copy of another list, in the given order. */
  void gather(Points from, int[] order) {
    size = from.size;
    stride = from.stride;
    if (floats.length != from.floats.length) {
      handles = new long[from.handles.length];
      floats = new float[from.floats.length];
    }
    for (int point = 0; point < size; point++) {
      int source = order[point];
      handles[point] = from.handles[source];
      for (int i = 0; i < stride; i++) {
        floats[point * stride + i] = from.floats[source * stride + i];
      }
    }
  }

  private void grow() {
    if (size == MOST_POINTS) {
      throw new IllegalStateException(
          "A grid holds at most " + MOST_POINTS + " points. Share them among several grids.");
    }
    int capacity = Math.min(size + size / 2 + 16, MOST_POINTS);
    floats = Arrays.copyOf(floats, capacity * stride);
    handles = Arrays.copyOf(handles, capacity);
  }

  private void widen(int wider) {
    float[] spread = new float[handles.length * wider];
    for (int point = 0; point < size; point++) {
      System.arraycopy(floats, point * stride, spread, point * wider, stride);
    }
    floats = spread;
    stride = wider;
  }

  static void checkNumber(int number) {
    if (number < 0 || number >= MOST_VALUES) {
      throw new IndexOutOfBoundsException(
          "A point has no value " + number + ". Number them from 0 to " + (MOST_VALUES - 1) + ".");
    }
  }
}
