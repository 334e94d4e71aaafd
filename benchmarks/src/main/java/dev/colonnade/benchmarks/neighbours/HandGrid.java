package dev.colonnade.benchmarks.neighbours;

import dev.colonnade.Run;
import dev.colonnade.benchmarks.neighbours.HandSky.Flier;
import dev.colonnade.benchmarks.neighbours.HandSky.Position;
import dev.colonnade.benchmarks.neighbours.HandSky.Velocity;
import java.util.Arrays;

/** The peer: a grid written by hand for one flock, with a copy of every bird sorted by cell. */
final class HandGrid {
  /** The side of a cell. It is also how far a bird sees, so nine cells hold all its neighbours. */
  static final int CELL = 15;

  private static final int COLUMNS = HandSky.WIDTH / CELL;
  private static final int ROWS = HandSky.HEIGHT / CELL;

  final float[] x;
  final float[] y;
  final float[] velocityX;
  final float[] velocityY;
  private final int[] starts = new int[COLUMNS * ROWS + 1];

  HandGrid(int birds) {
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
