package dev.colonnade.spatial.checks;

import dev.colonnade.Entity;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Neighbour;
import java.util.ArrayList;
import java.util.List;

/** Small grids whose entities are known by number. */
final class Grids {
  private Grids() {}

  static Entity entity(int number) {
    return new Entity((long) number << 32 | 1);
  }

  /** Entity n at (n, 0), for each n below a count. */
  static Grid2 line(int count) {
    Grid2 grid = new Grid2(2);
    for (int n = 0; n < count; n++) {
      grid.add(entity(n), n, 0);
    }
    grid.build();
    return grid;
  }

  static List<Integer> numbers(Iterable<Neighbour> found) {
    List<Integer> numbers = new ArrayList<>();
    found.forEach(neighbour -> numbers.add(neighbour.entity().index()));
    return numbers;
  }
}
