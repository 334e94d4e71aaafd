package dev.colonnade.spatial;

/**
 * The lanes of one axis that a search must read, counted as in a key: from {@code first} to {@code
 * last}, less a hole in the middle if the search crosses the wrap.
 */
final class Span {
  int first;
  int last;
  int holeStart;
  int holeEnd;
  boolean crossesWrap;

  /** Covers the lanes within a distance of a folded coordinate; false if they hold no point. */
  boolean cover(Cells cells, int axis, float centre, float distance) {
    Lanes lanes = cells.lanes[axis];
    int lowest = cells.lowest[axis];
    double reach = lanes.reach(distance);
    double from = centre - reach;
    double to = centre + reach;
    first = 0;
    last = cells.highest[axis] - lowest;
    holeStart = 0;
    holeEnd = 0;
    crossesWrap = lanes.wraps && (from < lanes.min || to >= lanes.max);
    if (!crossesWrap) {
      first = Math.max(first, lanes.laneOf(from) - lowest);
      last = Math.min(last, lanes.laneOf(to) - lowest);
    } else if (from >= lanes.min || to < lanes.max) {
      holeStart = lanes.laneOf(to < lanes.max ? to : to - lanes.length) + 1 - lowest;
      holeEnd = lanes.laneOf(to < lanes.max ? from + lanes.length : from) - lowest;
      first = next(first);
      if (last >= holeStart && last < holeEnd) {
        last = holeStart - 1;
      }
    }
    return first <= last;
  }

  /** Whether the hole parts the span in two. */
  boolean isParted() {
    return first < holeStart && holeStart < holeEnd && holeEnd <= last;
  }

  /** The first lane to read from this one on; above {@code last} if there is none. */
  int next(int lane) {
    return lane >= holeStart && lane < holeEnd ? holeEnd : Math.max(lane, first);
  }
}
