package dev.colonnade.benchmarks.neighbours;

import dev.colonnade.ForEach;
import dev.colonnade.Time;
import dev.colonnade.benchmarks.neighbours.HandSky.Position;
import dev.colonnade.benchmarks.neighbours.HandSky.Velocity;

/** The flocking example's rules, on {@link HandGrid}. */
final class HandFlight {
  private static final float SPEED = 60;
  private static final float ALIGNMENT = 4;
  private static final float COHESION = 8;
  private static final float SEPARATION = 1_500;

  private final HandGrid grid;

  HandFlight(HandGrid grid) {
    this.grid = grid;
  }

  /** Turns a bird the way its neighbours fly, towards their middle, and away from the nearest. */
  @ForEach(parallel = true)
  void steer(Position position, VelocityRef velocity, Time time) {
    float turnX = 0;
    float turnY = 0;
    int neighbours = 0;
    for (int near = 0; near < 9; near++) {
      int cell = HandGrid.cellNear(position, near % 3 - 1, near / 3 - 1);
      for (int other = grid.from(cell); other < grid.to(cell); other++) {
        float dx = shortest(grid.x[other] - position.x(), HandSky.WIDTH);
        float dy = shortest(grid.y[other] - position.y(), HandSky.HEIGHT);
        float squared = dx * dx + dy * dy;
        if (squared > 0 && squared < HandGrid.CELL * HandGrid.CELL) {
          float pull = COHESION - SEPARATION / (squared + 1);
          turnX += ALIGNMENT * grid.velocityX[other] + pull * dx;
          turnY += ALIGNMENT * grid.velocityY[other] + pull * dy;
          neighbours++;
        }
      }
    }
    if (neighbours > 0) {
      float x = velocity.x() + turnX / neighbours * time.delta();
      float y = velocity.y() + turnY / neighbours * time.delta();
      float scale = SPEED / (float) Math.sqrt(x * x + y * y + Float.MIN_NORMAL);
      velocity.set(x * scale, y * scale);
    }
  }

  @ForEach(parallel = true)
  static void fly(PositionRef p, Velocity v, Time time) {
    p.x((p.x() + v.x() * time.delta() + HandSky.WIDTH) % HandSky.WIDTH);
    p.y((p.y() + v.y() * time.delta() + HandSky.HEIGHT) % HandSky.HEIGHT);
  }

  /** Shortens an offset by going over the sky's edge, where that is nearer. */
  private static float shortest(float offset, float size) {
    return Math.abs(offset) > size / 2 ? offset - Math.copySign(size, offset) : offset;
  }
}
