package dev.colonnade.spatial;

/**
 * One axis cut into lanes, numbered from 0: the columns, rows or layers of the cells. Unless the
 * axis wraps, the first and last lane also take everything beyond them.
 */
final class Lanes {
  /** More than the share by which a float's offset or distance can be rounded. */
  private static final double ROUNDING = 0x1p-20;

  /** The square of a smaller offset may be rounded to zero. */
  private static final double VANISHING = 0x1p-62;

  final int last;
  final boolean wraps;
  final float min;
  final float max;
  final float length;

  private final float halfWay;
  private final double start;
  private final double lanesPerUnit;
  private final double slack;

  Lanes(Axis axis, float cellSize, int mostLanes) {
    wraps = axis.ends == Axis.Ends.WRAPPING;
    min = axis.min;
    max = axis.max;
    length = max - min;
    halfWay = wraps ? length / 2 : Float.POSITIVE_INFINITY;
    slack = VANISHING + (wraps ? length * ROUNDING : 0);
    if (axis.ends == Axis.Ends.UNBOUNDED) {
      last = mostLanes - 1;
      start = -0.5 * mostLanes * cellSize;
      lanesPerUnit = 1.0 / cellSize;
    } else {
      double exactLength = (double) max - min;
      last = (int) Math.max(1, Math.min(exactLength / cellSize, mostLanes)) - 1;
      start = min;
      lanesPerUnit = (last + 1) / exactLength;
    }
  }

  /** Brings a finite coordinate into the range of an axis that wraps. */
  float fold(float coordinate) {
    if (!wraps || (coordinate >= min && coordinate < max)) {
      return coordinate;
    }
    double exactLength = (double) max - min;
    double past = remainder(coordinate - start, exactLength);
    float folded = (float) (start + (past < 0 ? past + exactLength : past));
    return folded < max ? folded : min;
  }

  // Java's %, which TeaVM's Wasm does not compute exactly. No subtraction here rounds.
  private static double remainder(double value, double divisor) {
    double left = Math.abs(value);
    double part = divisor;
    while (part * 2 <= left) {
      part *= 2;
    }
    for (; part >= divisor; part /= 2) {
      if (left >= part) {
        left -= part;
      }
    }
    return Math.copySign(left, value);
  }

  /** The offset between two folded coordinates, the shorter way round. */
  float offset(float from, float to) {
    float direct = to - from;
    return Math.abs(direct) > halfWay ? direct - Math.copySign(length, direct) : direct;
  }

  int laneOf(double coordinate) {
    double place = place(coordinate);
    return place <= 0 ? 0 : place >= last ? last : (int) place;
  }

  /** How far to look for every point whose rounded offset is within a distance. */
  double reach(float distance) {
    return distance * (1 + ROUNDING) + slack;
  }

  /** A distance that no rounded offset from a coordinate to a point in a lane falls short of. */
  double gap(float coordinate, int lane) {
    double fromMiddle = place(coordinate) - (lane + 0.5);
    double lanes = Math.abs(fromMiddle);
    if (wraps) {
      lanes = Math.min(lanes, last + 1 - lanes);
    } else if (fromMiddle < 0 ? lane == 0 : lane == last) {
      return 0;
    }
    return Math.max(0, (lanes - 0.5 - ROUNDING) / lanesPerUnit * (1 - ROUNDING) - slack);
  }

  private double place(double coordinate) {
    return (coordinate - start) * lanesPerUnit;
  }
}
