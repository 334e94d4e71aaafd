package dev.colonnade.spatial;

import dev.colonnade.Entity;

/** A {@link Grid} of points in space. */
public final class Grid3 extends Grid {
  /**
   * Creates an empty, unbounded grid.
   *
   * @param cellSize the side of a cell: best about the radius that you search most
   */
  public Grid3(float cellSize) {
    this(cellSize, Axis.unbounded(), Axis.unbounded(), Axis.unbounded());
  }

  /**
   * Creates an empty grid.
   *
   * @param cellSize the side of a cell: best about the radius that you search most
   * @param x the x axis
   * @param y the y axis
   * @param z the z axis
   */
  public Grid3(float cellSize, Axis x, Axis y, Axis z) {
    super(3, cellSize, x, y, z);
  }

  /**
   * Adds a point, unless a coordinate is NaN or infinite.
   *
   * @param entity whose point it is; an entity may have several
   * @param x the point's x
   * @param y the point's y
   * @param z the point's z
   * @return the point, which can be given values
   */
  public Point add(Entity entity, float x, float y, float z) {
    return addPoint(entity, x, y, z);
  }

  /**
   * {@return the points in a sphere or on its edge, by cell and then by handle}
   *
   * @param x the centre's x
   * @param y the centre's y
   * @param z the centre's z
   * @param radius from 0 to infinity
   */
  public Neighbours within(float x, float y, float z, float radius) {
    return new Neighbours(this, Probe.Shape.BALL, x, y, z, radius, radius, radius, 0);
  }

  /**
   * {@return the points in a box or on its edge, by cell and then by handle}
   *
   * @param x the centre's x
   * @param y the centre's y
   * @param z the centre's z
   * @param halfWidth how far the box reaches from its centre along x
   * @param halfHeight how far the box reaches from its centre along y
   * @param halfDepth how far the box reaches from its centre along z
   */
  public Neighbours withinBox(
      float x, float y, float z, float halfWidth, float halfHeight, float halfDepth) {
    return new Neighbours(this, Probe.Shape.BOX, x, y, z, halfWidth, halfHeight, halfDepth, 0);
  }

  /**
   * {@return the nearest points, by distance and then by handle}
   *
   * @param x the centre's x
   * @param y the centre's y
   * @param z the centre's z
   * @param count the most to find
   */
  public Neighbours nearest(float x, float y, float z, int count) {
    return nearestWithin(x, y, z, Float.POSITIVE_INFINITY, count);
  }

  /**
   * {@return the nearest points within a radius, by distance and then by handle}
   *
   * @param x the centre's x
   * @param y the centre's y
   * @param z the centre's z
   * @param radius from 0 to infinity
   * @param count the most to find
   */
  public Neighbours nearestWithin(float x, float y, float z, float radius, int count) {
    return new Neighbours(this, Probe.Shape.NEAREST, x, y, z, radius, radius, radius, count);
  }
}
