package dev.colonnade.spatial;

import static dev.colonnade.spatial.Cells.X;
import static dev.colonnade.spatial.Cells.Y;
import static dev.colonnade.spatial.Cells.Z;

/** Finds the points in a ball or a box, row by row, in the order of the sorted list. */
final class RangeSearch {
  private static final long NO_ROW = -1;

  /** The most runs of points that are fetched together: all those of a small search in space. */
  private static final int BATCH = 12;

  private final int[] starts = new int[BATCH];
  private final int[] ends = new int[BATCH];
  private int runs;

  @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
  private float fetched;

  private final Span columns = new Span();
  private final Span rows = new Span();
  private final Span layers = new Span();

  /** Appends the matches, from the point {@code firstPoint} on. */
  void run(Cells cells, Probe probe, int firstPoint, Found found) {
    if (!columns.cover(cells, X, probe.x, probe.reachX)
        || !rows.cover(cells, Y, probe.y, probe.reachY)
        || (cells.points.dimensions == 3 && !layers.cover(cells, Z, probe.z, probe.reachZ))) {
      return;
    }
    int rowShift = cells.shifts[Y];
    int rowBits = cells.shifts[Z] - rowShift;
    long row = nextRow(firstPoint == 0 ? 0 : cells.key(firstPoint - 1) >>> rowShift, rowBits);
    while (row != NO_ROW) {
      row = findRuns(cells, row, firstPoint);
      for (int run = 0; run < runs; run++) {
        fetched += cells.points.fetch(starts[run], ends[run]);
      }
      for (int run = 0; run < runs; run++) {
        scan(cells, probe, starts[run], ends[run], found);
      }
    }
  }

  /** Notes a batch of runs from a row on, and returns the row after them. */
  private long findRuns(Cells cells, long firstRow, int firstPoint) {
    int rowShift = cells.shifts[Y];
    int rowBits = cells.shifts[Z] - rowShift;
    long row = firstRow;
    runs = 0;
    while (row != NO_ROW && runs + 2 <= BATCH) {
      long rowKey = row << rowShift;
      int from = cells.firstFrom(rowKey + columns.first);
      int to = cells.firstFrom(rowKey + columns.last + 1);
      if (columns.isParted()) {
        int hole = cells.firstFrom(rowKey + columns.holeStart);
        note(Math.max(from, firstPoint), hole);
        from = cells.firstFrom(rowKey + columns.holeEnd);
      }
      note(Math.max(from, firstPoint), to);
      if (to == cells.points.size) {
        return NO_ROW;
      }
      // Leaping over empty rows bounds the time of a wide search by the points, not the area.
      row = nextRow(from < to ? row + 1 : Math.max(row + 1, cells.key(to) >>> rowShift), rowBits);
    }
    return row;
  }

  private void note(int from, int to) {
    if (from < to) {
      starts[runs] = from;
      ends[runs++] = to;
    }
  }

  /** The first row to read from this one on. A row is a key without its x lane. */
  private long nextRow(long from, int rowBits) {
    int layer = (int) (from >>> rowBits);
    int row = rows.next((int) from & ((1 << rowBits) - 1));
    int nextLayer = layers.next(row > rows.last ? layer + 1 : layer);
    if (nextLayer > layers.last) {
      return NO_ROW;
    }
    return (long) nextLayer << rowBits | (nextLayer == layer ? row : rows.first);
  }

  private void scan(Cells cells, Probe probe, int from, int to, Found found) {
    found.reserve(to - from);
    if (probe.shape == Probe.Shape.BOX) {
      found.size = scanBox(cells, probe, from, to, found.points, found.size);
    } else if (columns.crossesWrap || rows.crossesWrap || layers.crossesWrap) {
      found.size = scanBallAcrossWrap(cells, probe, from, to, found.points, found.size);
    } else {
      found.size = scanBall(cells.points, probe, from, to, found.points, found.size);
    }
  }

  private static int scanBall(Points points, Probe probe, int from, int to, int[] into, int size) {
    float[] floats = points.floats;
    for (int point = from, at = from * points.stride; point < to; point++, at += points.stride) {
      float dx = floats[at] - probe.x;
      float dy = floats[at + 1] - probe.y;
      float dz = points.dimensions == 2 ? 0 : floats[at + 2] - probe.z;
      into[size] = point;
      size += probe.countIfInBall(dx * dx + dy * dy + dz * dz);
    }
    return size;
  }

  private static int scanBallAcrossWrap(
      Cells cells, Probe probe, int from, int to, int[] into, int size) {
    for (int point = from; point < to; point++) {
      into[size] = point;
      size += probe.countIfInBall(cells.distanceSquared(point, probe.x, probe.y, probe.z));
    }
    return size;
  }

  private static int scanBox(Cells cells, Probe probe, int from, int to, int[] into, int size) {
    for (int point = from; point < to; point++) {
      if (Math.abs(cells.offset(point, X, probe.x)) <= probe.reachX
          && Math.abs(cells.offset(point, Y, probe.y)) <= probe.reachY
          && Math.abs(cells.offset(point, Z, probe.z)) <= probe.reachZ) {
        into[size++] = point;
      }
    }
    return size;
  }
}
