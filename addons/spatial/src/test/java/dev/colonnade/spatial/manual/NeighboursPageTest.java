package dev.colonnade.spatial.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Query;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.spatial.Axis;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Grid3;
import dev.colonnade.spatial.Neighbour;
import dev.colonnade.spatial.Pair;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The code that docs/neighbours.md shows. */
class NeighboursPageTest {
  @Component
  record Position(float x, float y) {}

  @Component
  record Force(float x, float y) {}

  @Component
  record Mass(float tonnes) {}

  @Bundle
  record Rock(Position position, Force force, Mass mass) {}

  @Query
  interface Body {
    Entity entity();

    Position position();

    Mass mass();
  }

  @Schema(Rock.class)
  interface Belt {}

  static final class Gravity {
    // @start region=grid-systems
    private static final int MASS = 0;
    private final Grid2 grid = new Grid2(50);

    @Run
    void locate(BodyQuery bodies) {
      grid.clear();
      for (Body body : bodies) {
        Position at = body.position();
        grid.add(body.entity(), at.x(), at.y()).value(MASS, body.mass().tonnes());
      }
      grid.build();
    }

    @ForEach(parallel = true)
    void attract(HandleView self, PositionView at, ForceRef force) {
      force.set(0, 0);
      for (Neighbour other : grid.within(at.x(), at.y(), 50).except(self.get())) {
        float pull = other.value(MASS) / (other.distanceSquared() + 1);
        force.set(force.x() + pull * other.dx(), force.y() + pull * other.dy());
      }
    }
    // @end
  }

  private final BeltWorld world = BeltWorld.create();
  private final Entity small = rock(0, 0, 26);
  private final Entity large = rock(3, 4, 52);
  private final Entity lonely = rock(900, 0, 1);

  @Test
  void rocksAttractThoseInReach() {
    Gravity gravity = new Gravity();
    try (Schedule schedule =
        Schedule.of(world, GravitySystems.locate(gravity), GravitySystems.attract(gravity))) {
      schedule.tick(1);
    }
    assertThat(world.getForce(small)).isEqualTo(new Force(6, 8));
    assertThat(world.getForce(large)).isEqualTo(new Force(-3, -4));
    assertThat(world.getForce(lonely)).isEqualTo(new Force(0, 0));
  }

  @Test
  void theNearestAndThePairs() {
    Grid2 grid = new Grid2(50);
    for (Body body : new BodyQuery(world)) {
      grid.add(body.entity(), body.position().x(), body.position().y());
    }
    grid.build();
    List<Entity> bounced = new ArrayList<>();

    // @start region=grid-searches
    for (Neighbour nearest : grid.nearest(0, 0, 1).except(small)) {
      world.setForce(small, nearest.dx(), nearest.dy());
    }

    for (Pair pair : grid.pairs(10)) {
      bounced.add(pair.first().entity());
      bounced.add(pair.second().entity());
    }
    // @end

    assertThat(world.getForce(small)).isEqualTo(new Force(3, 4));
    assertThat(bounced).containsExactly(small, large);
  }

  @Test
  void anOffsetTakesTheShorterWayRound() {
    // @start region=grid-axes
    Grid3 ring = new Grid3(10, Axis.wrapping(0, 1000), Axis.bounded(0, 100), Axis.unbounded());
    ring.add(small, 998, 50, 0);
    ring.build();
    assertThat(ring.within(1, 50, 0, 10).get(0).dx()).isEqualTo(-3);
    // @end
  }

  private Entity rock(float x, float y, float tonnes) {
    return world.spawn(new Rock(new Position(x, y), new Force(1, 1), new Mass(tonnes)));
  }
}
