package dev.colonnade.bullethell.art;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Vector2;
import java.util.Arrays;

/** An outline, given as each point's distance from it: negative inside, positive outside. */
@FunctionalInterface
interface Shape {
  float distance(float x, float y);

  static Shape circle(float centreX, float centreY, float radius) {
    return (x, y) -> Vector2.dst(x, y, centreX, centreY) - radius;
  }

  /** A path without width, through points given as x, y, x, y and so on. */
  static Shape path(float... points) {
    return (x, y) -> {
      float nearest = Float.MAX_VALUE;
      for (int i = 0; i + 3 < points.length; i += 2) {
        nearest =
            Math.min(
                nearest,
                Intersector.distanceSegmentPoint(
                    points[i], points[i + 1], points[i + 2], points[i + 3], x, y));
      }
      return nearest;
    };
  }

  static Shape polygon(float... points) {
    float[] closed = Arrays.copyOf(points, points.length + 2);
    System.arraycopy(points, 0, closed, points.length, 2);
    Shape edge = path(closed);
    return (x, y) ->
        edge.distance(x, y)
            * (Intersector.isPointInPolygon(points, 0, points.length, x, y) ? -1 : 1);
  }

  /** A polygon that is its own mirror image in the x axis, from the points of its upper half. */
  static Shape symmetric(float... half) {
    float[] points = Arrays.copyOf(half, half.length * 2);
    for (int i = 0; i < half.length; i += 2) {
      points[points.length - 2 - i] = half[i];
      points[points.length - 1 - i] = -half[i + 1];
    }
    return polygon(points);
  }

  default Shape grown(float by) {
    return (x, y) -> distance(x, y) - by;
  }

  default Shape outline(float width) {
    return (x, y) -> Math.abs(distance(x, y)) - width / 2;
  }

  default Shape plus(Shape other) {
    return (x, y) -> Math.min(distance(x, y), other.distance(x, y));
  }

  /** Repeats the upper half below the x axis. */
  default Shape mirrored() {
    return (x, y) -> distance(x, Math.abs(y));
  }

  /** Repeats the slice around the x axis all the way round. */
  default Shape spokes(int count) {
    return (x, y) -> {
      double angle = Math.IEEEremainder(Math.atan2(y, x), 2 * Math.PI / count);
      float radius = Vector2.len(x, y);
      return distance(radius * (float) Math.cos(angle), radius * (float) Math.sin(angle));
    };
  }
}
