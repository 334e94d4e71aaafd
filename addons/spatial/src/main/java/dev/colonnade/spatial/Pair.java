package dev.colonnade.spatial;

/** Two points that are near each other. It is good until the grid is cleared. */
public final class Pair {
  private final Grid grid;
  private final int edition;
  private final int first;
  private final int second;

  Pair(Grid grid, int edition, int first, int second) {
    this.grid = grid;
    this.edition = edition;
    this.first = first;
    this.second = second;
  }

  /** {@return the point that comes first by cell and then by handle, as seen from the second} */
  public Neighbour first() {
    return seen(first, second);
  }

  /** {@return the other point, as seen from the first} */
  public Neighbour second() {
    return seen(second, first);
  }

  private Neighbour seen(int point, int from) {
    grid.checkEdition(edition);
    Points points = grid.cells.points;
    return new Neighbour(
        grid,
        edition,
        point,
        points.coordinate(from, Cells.X),
        points.coordinate(from, Cells.Y),
        points.coordinate(from, Cells.Z));
  }
}
