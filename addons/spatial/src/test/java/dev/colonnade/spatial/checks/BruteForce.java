package dev.colonnade.spatial.checks;

import dev.colonnade.Entity;
import dev.colonnade.spatial.Neighbour;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Answers every search by looking at every point. It knows nothing of cells. */
final class BruteForce {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Placed(Entity entity, float[] at, float value) {}

  record Seen(Entity entity, float dx, float dy, float dz, float squared, float value) {
    static Seen of(Neighbour n) {
      return new Seen(n.entity(), n.dx(), n.dy(), n.dz(), n.distanceSquared(), n.value(1));
    }
  }

  final List<Placed> points = new ArrayList<>();
  private final Space space;

  BruteForce(Space space, List<Placed> all) {
    this.space = space;
    all.stream().filter(point -> isFinite(point.at())).forEach(points::add);
  }

  List<Seen> within(float[] centre, float radius) {
    return seenFrom(centre, seen -> seen.squared() <= radius * radius);
  }

  List<Seen> withinBox(float[] centre, float[] half) {
    return seenFrom(
        centre,
        seen ->
            Math.abs(seen.dx()) <= half[0]
                && Math.abs(seen.dy()) <= half[1]
                && (half.length == 2 || Math.abs(seen.dz()) <= half[2]));
  }

  List<Seen> nearest(float[] centre, int count, float radius, Entity excepted) {
    return within(centre, radius).stream()
        .filter(seen -> !seen.entity().equals(excepted))
        .sorted(Comparator.comparing(Seen::squared).thenComparing(Seen::entity))
        .limit(count)
        .toList();
  }

  private List<Seen> seenFrom(float[] centre, Predicate<Seen> wanted) {
    return isFinite(centre)
        ? points.stream().map(point -> see(centre, point)).filter(wanted).toList()
        : List.of();
  }

  private Seen see(float[] centre, Placed point) {
    float[] d = new float[3];
    for (int axis = 0; axis < centre.length; axis++) {
      d[axis] = offset(space.axes().get(axis), centre[axis], point.at()[axis]);
    }
    float squared = d[0] * d[0] + d[1] * d[1] + d[2] * d[2];
    return new Seen(point.entity(), d[0], d[1], d[2], squared, point.value());
  }

  private static float offset(Space.Extent axis, float from, float to) {
    if (axis.ends() != Space.Ends.WRAPPING) {
      return to - from;
    }
    float length = axis.max() - axis.min();
    float direct = wrap(axis, to) - wrap(axis, from);
    return direct > length / 2 ? direct - length : direct < -length / 2 ? direct + length : direct;
  }

  private static float wrap(Space.Extent axis, float coordinate) {
    if (coordinate >= axis.min() && coordinate < axis.max()) {
      return coordinate;
    }
    double length = (double) axis.max() - axis.min();
    double rest = ((double) coordinate - axis.min()) % length;
    float wrapped = (float) (axis.min() + (rest < 0 ? rest + length : rest));
    return wrapped == axis.max() ? axis.min() : wrapped;
  }

  private static boolean isFinite(float[] at) {
    for (float coordinate : at) {
      if (!Float.isFinite(coordinate)) {
        return false;
      }
    }
    return true;
  }
}
