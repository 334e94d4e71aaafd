package web;

import dev.colonnade.*;
import dev.colonnade.spatial.*;
import web.Game.*;

/** Keeps ships apart. Its sums depend on the order of the neighbours. */
final class Crowd {
  private final Grid2 grid = new Grid2(0.5f, Axis.wrapping(0, 100), Axis.unbounded());

  @Run
  void locate(MoverQuery movers) {
    grid.clear();
    movers.forEach(mover -> grid.add(mover.entity(), mover.position().x(), mover.position().y()));
    grid.build();
  }

  @ForEach(parallel = true)
  void avoid(Entity self, Position at, VelocityRef velocity) {
    for (Neighbour other : grid.within(at.x(), at.y(), 0.5f).except(self)) {
      velocity.x(velocity.x() - other.dx() / (1 + other.distance()));
    }
  }
}
