package dev.colonnade.examples.flocking;

import dev.colonnade.ForEach;
import dev.colonnade.Run;
import dev.colonnade.Time;
import dev.colonnade.examples.flocking.Sky.Flier;
import dev.colonnade.examples.flocking.Sky.Velocity;
import dev.colonnade.spatial.Axis;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Neighbour;

/** The systems. Each call of a parallel one writes only its own bird. */
final class Flight {
  static final float SPEED = 60;
  static final float SIGHT = 15;

  private static final float ALIGNMENT = 4;
  private static final float COHESION = 8;
  private static final float SEPARATION = 1_500;

  /** The values that the grid keeps for each bird. */
  private static final int VELOCITY_X = 0;

  private static final int VELOCITY_Y = 1;

  private final int width;
  private final int height;
  private final Grid2 birds;

  Flight(int width, int height) {
    this.width = width;
    this.height = height;
    birds = new Grid2(SIGHT, Axis.wrapping(0, width), Axis.wrapping(0, height));
  }

  /** Steering reads this copy, so no bird sees a neighbour that another thread has half updated. */
  @Run
  void locate(FlierQuery fliers) {
    birds.clear();
    for (Flier flier : fliers) {
      birds
          .add(flier.entity(), flier.position().x(), flier.position().y())
          .value(VELOCITY_X, flier.velocity().x())
          .value(VELOCITY_Y, flier.velocity().y());
    }
    birds.build();
  }

  /** Turns a bird the way its neighbours fly, towards their middle, and away from the nearest. */
  @ForEach(parallel = true)
  void steer(PositionView position, VelocityRef velocity, Time time) {
    float turnX = 0;
    float turnY = 0;
    int neighbours = 0;
    for (Neighbour other : birds.within(position.x(), position.y(), SIGHT)) {
      float squared = other.distanceSquared();
      if (squared > 0) {
        float pull = COHESION - SEPARATION / (squared + 1);
        turnX += ALIGNMENT * other.value(VELOCITY_X) + pull * other.dx();
        turnY += ALIGNMENT * other.value(VELOCITY_Y) + pull * other.dy();
        neighbours++;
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
  void fly(PositionRef p, Velocity v, Time time) {
    p.x((p.x() + v.x() * time.delta() + width) % width);
    p.y((p.y() + v.y() * time.delta() + height) % height);
  }
}
