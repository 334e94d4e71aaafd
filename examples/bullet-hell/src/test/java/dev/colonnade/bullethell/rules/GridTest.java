package dev.colonnade.bullethell.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.bullethell.data.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class GridTest {
  @Test
  void findsWhatTestingEveryCircleFindsEvenBeyondItsEdges() {
    SplittableRandom random = new SplittableRandom(3);
    Supplier<Position> anywhere =
        () -> new Position(random.nextInt(-4_000, 4_000), random.nextInt(-4_000, 4_000));
    Grid grid = new Grid();
    Map<Entity, Position> centres = new HashMap<>();
    for (int radius = 1; radius <= 200; radius++) {
      Position centre = anywhere.get();
      grid.add(new Entity(radius), centre.x(), centre.y(), radius);
      centres.put(new Entity(radius), centre);
    }

    for (int probe = 0; probe < 300; probe++) {
      Position at = anywhere.get();
      List<Entity> expected =
          centres.keySet().stream()
              .filter(circle -> centres.get(circle).distanceTo(at) <= circle.bits() + 300)
              .toList();
      assertThat(grid.overlapping(at, 300, new EntityList()))
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }
}
