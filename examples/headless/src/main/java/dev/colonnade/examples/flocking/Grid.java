package dev.colonnade.examples.flocking;

import dev.colonnade.Run;
import dev.colonnade.examples.flocking.Sky.Flier;
import dev.colonnade.examples.flocking.Sky.Position;
import dev.colonnade.examples.flocking.Sky.Velocity;
import java.util.Arrays;

/**
 * A copy of every bird, sorted by cell. Steering reads this copy while it writes the world, so no
 * bird sees a neighbour that another thread has half updated.
 */
final class Grid {
  /** The side of a cell. It is also how far a bird sees, so nine cells hold all its neighbours. */
  static final int CELL = 15;

  private static final int COLUMNS = Sky.WIDTH / CELL;
  private static final int ROWS = Sky.HEIGHT / CELL;

  final float[] x;
  final float[] y;
  final float[] velocityX;
  final float[] velocityY;
  private final int[] starts = new int[COLUMNS * ROWS + 1];

  Grid(int birds) {
    x = new float[birds];
    y = new float[birds];
    velocityX = new float[birds];
    velocityY = new float[birds];
  }

  /** A counting sort: finds where each cell ends, then fills the cells backwards. */
  @Run
  void rebuild(FlierQuery fliers) {
    Arrays.fill(starts, 0);
    for (Flier flier : fliers) {
      starts[cellNear(flier.position(), 0, 0)]++;
    }
    for (int cell = 1; cell < starts.length; cell++) {
      starts[cell] += starts[cell - 1];
    }
    for (Flier flier : fliers) {
      Position position = flier.position();
      Velocity velocity = flier.velocity();
      int slot = --starts[cellNear(position, 0, 0)];
      x[slot] = position.x();
      y[slot] = position.y();
      velocityX[slot] = velocity.x();
      velocityY[slot] = velocity.y();
    }
  }

  /** Returns the cell that lies some columns and rows from a position's own. */
  static int cellNear(Position position, int columns, int rows) {
    int column = Math.floorMod((int) position.x() / CELL + columns, COLUMNS);
    int row = Math.floorMod((int) position.y() / CELL + rows, ROWS);
    return row * COLUMNS + column;
  }

  int from(int cell) {
    return starts[cell];
  }

  int to(int cell) {
    return starts[cell + 1];
  }
}
