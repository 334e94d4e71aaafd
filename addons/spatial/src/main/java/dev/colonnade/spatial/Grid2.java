package dev.colonnade.spatial;

import dev.colonnade.Entity;

/** A {@link Grid} of points in a plane. */
public final class Grid2 extends Grid {
  /**
   * Creates an empty, unbounded grid.
   *
   * @param cellSize the side of a cell: best about the radius that you search most
   */
  public Grid2(float cellSize) {
    this(cellSize, Axis.unbounded(), Axis.unbounded());
  }

  /**
   * Creates an empty grid.
   *
   * @param cellSize the side of a cell: best about the radius that you search most
   * @param x the x axis
   * @param y the y axis
   */
  public Grid2(float cellSize, Axis x, Axis y) {
    super(2, cellSize, x, y, Axis.unbounded());
  }

  /**
   * Adds a point, unless a coordinate is NaN or infinite.
   *
   * @param entity whose point it is; an entity may have several
   * @param x the point's x
   * @param y the point's y
   * @return the point, which can be given values
   */
  public Point add(Entity entity, float x, float y) {
    return addPoint(entity, x, y, 0);
  }

  /**
   * {@return the points in a circle or on its edge, by cell and then by handle}
   *
   * @param x the centre's x
   * @param y the centre's y
   * @param radius from 0 to infinity
   */
  public Neighbours within(float x, float y, float radius) {
    return new Neighbours(this, Probe.Shape.BALL, x, y, 0, radius, radius, radius, 0);
  }

  /**
   * {@return the points in a box or on its edge, by cell and then by handle}
   *
   * @param x the centre's x
   * @param y the centre's y
   * @param halfWidth how far the box reaches from its centre along x
   * @param halfHeight how far the box reaches from its centre along y
   */
  public Neighbours withinBox(float x, float y, float halfWidth, float halfHeight) {
    return new Neighbours(this, Probe.Shape.BOX, x, y, 0, halfWidth, halfHeight, 0, 0);
  }

  /**
   * {@return the nearest points, by distance and then by handle}
   *
   * @param x the centre's x
   * @param y the centre's y
   * @param count the most to find
   */
  public Neighbours nearest(float x, float y, int count) {
    return nearestWithin(x, y, Float.POSITIVE_INFINITY, count);
  }

  /**
   * {@return the nearest points within a radius, by distance and then by handle}
   *
   * @param x the centre's x
   * @param y the centre's y
   * @param radius from 0 to infinity
   * @param count the most to find
   */
  public Neighbours nearestWithin(float x, float y, float radius, int count) {
    return new Neighbours(this, Probe.Shape.NEAREST, x, y, 0, radius, radius, radius, count);
  }
}
