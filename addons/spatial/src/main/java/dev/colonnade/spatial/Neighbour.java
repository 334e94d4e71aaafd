package dev.colonnade.spatial;

import dev.colonnade.Entity;

/**
 * A point that a search found, as it was added. It is good until the grid is cleared. Its offset
 * leads from the search's centre to the point, the shorter way round an axis that wraps.
 */
public final class Neighbour {
  private final Grid grid;
  private final int edition;
  private final int point;
  private final float fromX;
  private final float fromY;
  private final float fromZ;

  Neighbour(Grid grid, int edition, int point, float fromX, float fromY, float fromZ) {
    this.grid = grid;
    this.edition = edition;
    this.point = point;
    this.fromX = fromX;
    this.fromY = fromY;
    this.fromZ = fromZ;
  }

  /** {@return whose point it is} The entity may have been destroyed since it was added. */
  public Entity entity() {
    return new Entity(cells().points.handles[point]);
  }

  /** {@return the point's x, brought into the range of an axis that wraps} */
  public float x() {
    return cells().points.coordinate(point, Cells.X);
  }

  /** {@return the point's y, brought into the range of an axis that wraps} */
  public float y() {
    return cells().points.coordinate(point, Cells.Y);
  }

  /** {@return the point's z, brought into the range of an axis that wraps, or 0 in a plane} */
  public float z() {
    return cells().points.coordinate(point, Cells.Z);
  }

  /** {@return the offset along x} */
  public float dx() {
    return cells().offset(point, Cells.X, fromX);
  }

  /** {@return the offset along y} */
  public float dy() {
    return cells().offset(point, Cells.Y, fromY);
  }

  /** {@return the offset along z, which is 0 in a plane} */
  public float dz() {
    return cells().offset(point, Cells.Z, fromZ);
  }

  /** {@return the square of the offset's length} */
  public float distanceSquared() {
    return cells().distanceSquared(point, fromX, fromY, fromZ);
  }

  /** {@return the offset's length} */
  public float distance() {
    return (float) Math.sqrt(distanceSquared());
  }

  /**
   * {@return a value that the point was {@linkplain Grid.Point#value given}, or 0 if it was not}
   *
   * @param number which of its values, from 0 to 15
   */
  public float value(int number) {
    return cells().points.value(point, number);
  }

  @Override
  public String toString() {
    return grid.edition == edition
        ? entity() + " at a distance of " + distance()
        : "a neighbour in a grid that has been cleared";
  }

  private Cells cells() {
    grid.checkEdition(edition);
    return grid.cells;
  }
}
