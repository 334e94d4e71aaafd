package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.bullethell.data.Position;
import java.util.Arrays;

/** Finds the circles that overlap a circle. Each cell holds a linked list, kept in arrays. */
final class Grid {
  private static final int CELL = 48;
  private static final int SIDE = 112;
  private static final int END = -1;

  private final int[] firstInCell = new int[SIDE * SIDE];
  private final EntityList entities = new EntityList();
  private int[] nextInCell = new int[64];
  private float[] circles = new float[64 * 3];
  private float largestRadius;

  Grid() {
    clear();
  }

  void clear() {
    Arrays.fill(firstInCell, END);
    entities.clear();
    largestRadius = 0;
  }

  void add(Entity entity, float x, float y, float radius) {
    int item = entities.size();
    if (item == nextInCell.length) {
      nextInCell = Arrays.copyOf(nextInCell, item * 2);
      circles = Arrays.copyOf(circles, item * 2 * 3);
    }
    entities.add(entity);
    circles[item * 3] = x;
    circles[item * 3 + 1] = y;
    circles[item * 3 + 2] = radius;
    largestRadius = Math.max(largestRadius, radius);
    int cell = lane(y) * SIDE + lane(x);
    nextInCell[item] = firstInCell[cell];
    firstInCell[cell] = item;
  }

  /** Refills a list with the entities that overlap a circle, each once, and returns it. */
  EntityList overlapping(Position centre, float radius, EntityList into) {
    into.clear();
    float reach = radius + largestRadius;
    for (int row = lane(centre.y() - reach); row <= lane(centre.y() + reach); row++) {
      for (int column = lane(centre.x() - reach); column <= lane(centre.x() + reach); column++) {
        for (int item = firstInCell[row * SIDE + column]; item != END; item = nextInCell[item]) {
          float dx = circles[item * 3] - centre.x();
          float dy = circles[item * 3 + 1] - centre.y();
          float touch = circles[item * 3 + 2] + radius;
          if (dx * dx + dy * dy <= touch * touch) {
            into.add(entities.get(item));
          }
        }
      }
    }
    return into;
  }

  /** The outermost cells also take everything beyond them. */
  private static int lane(float coordinate) {
    return Math.max(0, Math.min((int) (coordinate / CELL + SIDE / 2f), SIDE - 1));
  }
}
