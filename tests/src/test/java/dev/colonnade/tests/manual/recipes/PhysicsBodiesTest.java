package dev.colonnade.tests.manual.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PhysicsBodiesTest {
  @Component(enableable = true)
  record Collider(float radius) {}

  @Component
  record Ghost() {}

  @Schema({Position.class, Collider.class, Ghost.class})
  interface Level {}

  // @start region=solid
  @Query(without = Ghost.class)
  interface Solid {
    Entity entity();

    Position position();

    Collider collider();
  }

  // @end

  private record Body(Position position, float radius) {}

  /** Stands for a physics engine. */
  private static final class Physics {
    final List<Body> live = new ArrayList<>();

    Body create(Position position, float radius) {
      Body body = new Body(position, radius);
      live.add(body);
      return body;
    }

    void destroy(Body body) {
      assertThat(live.remove(body)).isTrue();
    }
  }

  private final LevelWorld world = LevelWorld.create();
  private final SolidQuery solids = new SolidQuery(world);
  private final Physics physics = new Physics();
  private final Map<Entity, Body> bodies = new HashMap<>();

  // @start region=physics-bodies
  void connect() {
    solids.onEnter((entity, solid) -> createBody(solid));
    solids.onExit((entity, solid) -> physics.destroy(bodies.remove(entity)));
    world.onRestore(this::rebuild);
    rebuild(); // For what matches already.
  }

  void createBody(Solid solid) {
    bodies.put(solid.entity(), physics.create(solid.position(), solid.collider().radius()));
  }

  void rebuild() {
    bodies.values().forEach(physics::destroy);
    bodies.clear();
    solids.forEach(this::createBody);
  }

  // @end

  @Test
  void thereIsOneBodyForEachMatchWhateverMadeOrEndedIt() {
    Entity wall = solid(1);
    connect();
    Entity door = solid(2);
    Entity spirit = solid(3);
    Checkpoint start = world.checkpoint();
    assertThat(physics.live).extracting(Body::radius).containsExactly(1f, 2f, 3f);

    world.destroy(wall);
    world.setColliderEnabled(door, false);
    world.addGhost(spirit);
    world.sync();
    assertThat(physics.live).isEmpty();

    world.setColliderEnabled(door, true);
    world.sync();
    assertThat(physics.live).extracting(Body::radius).containsExactly(2f);

    world.restore(start);
    assertThat(physics.live).extracting(Body::radius).containsExactlyInAnyOrder(1f, 2f, 3f);
  }

  private Entity solid(float radius) {
    Entity entity = world.spawn();
    world.addPosition(entity, 0, 0);
    world.addCollider(entity, radius);
    return entity;
  }
}
