package dev.colonnade.spatial;

/** What the running search looks for. */
final class Probe {
  enum Shape {
    BALL,
    BOX,
    NEAREST
  }

  Shape shape = Shape.BALL;

  /** The centre, folded. */
  float x;

  float y;
  float z;

  /** The largest offset that a match can have along each axis. */
  float reachX;

  float reachY;
  float reachZ;

  float radiusSquared;

  void aim(Shape shape, float x, float y, float z, float reachX, float reachY, float reachZ) {
    this.shape = shape;
    this.x = x;
    this.y = y;
    this.z = z;
    radiusSquared = reachX * reachX;
    // Every squared distance is within a radius whose own square overflows.
    boolean boundless = shape != Shape.BOX && radiusSquared == Float.POSITIVE_INFINITY;
    this.reachX = boundless ? radiusSquared : reachX;
    this.reachY = boundless ? radiusSquared : reachY;
    this.reachZ = boundless ? radiusSquared : reachZ;
  }

  /**
   * 1 or 0, with no branch, which could not be predicted. Such floats are ordered as their bits.
   */
  int countIfInBall(float distanceSquared) {
    return (Float.floatToRawIntBits(distanceSquared) - Float.floatToRawIntBits(radiusSquared) - 1)
        >>> 31;
  }

  float centre(int axis) {
    return axis == Cells.X ? x : axis == Cells.Y ? y : z;
  }
}
