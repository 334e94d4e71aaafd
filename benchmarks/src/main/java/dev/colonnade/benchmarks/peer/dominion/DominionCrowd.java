package dev.colonnade.benchmarks.peer.dominion;

import static dev.colonnade.benchmarks.workload.CrowdRules.ARMED;
import static dev.colonnade.benchmarks.workload.CrowdRules.ARRIVED;
import static dev.colonnade.benchmarks.workload.CrowdRules.DRAG;
import static dev.colonnade.benchmarks.workload.CrowdRules.FLYING;
import static dev.colonnade.benchmarks.workload.CrowdRules.HOSTILE;
import static dev.colonnade.benchmarks.workload.CrowdRules.MAX_FORCE;
import static dev.colonnade.benchmarks.workload.CrowdRules.SIZE;
import static dev.colonnade.benchmarks.workload.CrowdRules.SLOWING_RADIUS;

import dev.colonnade.benchmarks.peer.dominion.Components.Armed;
import dev.colonnade.benchmarks.peer.dominion.Components.Flying;
import dev.colonnade.benchmarks.peer.dominion.Components.Goal;
import dev.colonnade.benchmarks.peer.dominion.Components.Hostile;
import dev.colonnade.benchmarks.peer.dominion.Components.Poison;
import dev.colonnade.benchmarks.peer.dominion.Components.Position;
import dev.colonnade.benchmarks.peer.dominion.Components.Shield;
import dev.colonnade.benchmarks.peer.dominion.Components.Velocity;
import dev.colonnade.benchmarks.workload.Crowd;
import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Script;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.Arrays;

/** A crowd in Dominion, where every change is immediate. */
public final class DominionCrowd implements Crowd {
  private static final Hostile IS_HOSTILE = new Hostile();
  private static final Armed IS_ARMED = new Armed();
  private static final Flying IS_FLYING = new Flying();

  private final Dominion world = Components.newWorld();
  private final Composition compositions = world.composition();
  private final Composition.Of3<Position, Velocity, Goal> walker =
      compositions.of(Position.class, Velocity.class, Goal.class);
  private final Composition.Of4<Position, Velocity, Goal, Hostile> brute =
      compositions.of(Position.class, Velocity.class, Goal.class, Hostile.class);
  private final Composition.Of4<Position, Velocity, Goal, Armed> guard =
      compositions.of(Position.class, Velocity.class, Goal.class, Armed.class);
  private final Composition.Of5<Position, Velocity, Goal, Hostile, Armed> raider =
      compositions.of(Position.class, Velocity.class, Goal.class, Hostile.class, Armed.class);
  private final Composition.Of4<Position, Velocity, Goal, Flying> bird =
      compositions.of(Position.class, Velocity.class, Goal.class, Flying.class);
  private final Composition.Of5<Position, Velocity, Goal, Hostile, Flying> bat =
      compositions.of(Position.class, Velocity.class, Goal.class, Hostile.class, Flying.class);
  private final Composition.Of5<Position, Velocity, Goal, Armed, Flying> escort =
      compositions.of(Position.class, Velocity.class, Goal.class, Armed.class, Flying.class);
  private final Composition.Of6<Position, Velocity, Goal, Hostile, Armed, Flying> bomber =
      compositions.of(
          Position.class, Velocity.class, Goal.class, Hostile.class, Armed.class, Flying.class);
  private final Composition.ByAdding1AndRemoving<Shield> addShield =
      compositions.byAdding1AndRemoving(Shield.class);
  private final Composition.ByAdding1AndRemoving<Poison> addPoison =
      compositions.byAdding1AndRemoving(Poison.class);
  private final Composition.ByRemoving removeShield = compositions.byRemoving(Shield.class);
  private final Composition.ByRemoving removePoison = compositions.byRemoving(Poison.class);
  private final Entity[] handles;
  private Entity[][] groups = {};

  public DominionCrowd(int count) {
    handles = new Entity[count];
  }

  @Override
  public void spawnAll() {
    for (int number = 0; number < handles.length; number++) {
      spawn(number);
    }
  }

  private void spawn(int number) {
    Position p = new Position(number);
    Velocity v = new Velocity(number);
    Goal goal = new Goal(number);
    handles[number] =
        world.createPreparedEntity(
            switch (CrowdRules.tags(number)) {
              case 0 -> walker.withValue(p, v, goal);
              case HOSTILE -> brute.withValue(p, v, goal, IS_HOSTILE);
              case ARMED -> guard.withValue(p, v, goal, IS_ARMED);
              case HOSTILE | ARMED -> raider.withValue(p, v, goal, IS_HOSTILE, IS_ARMED);
              case FLYING -> bird.withValue(p, v, goal, IS_FLYING);
              case HOSTILE | FLYING -> bat.withValue(p, v, goal, IS_HOSTILE, IS_FLYING);
              case ARMED | FLYING -> escort.withValue(p, v, goal, IS_ARMED, IS_FLYING);
              default -> bomber.withValue(p, v, goal, IS_HOSTILE, IS_ARMED, IS_FLYING);
            });
  }

  @Override
  public void destroyAll() {
    for (Entity entity : handles) {
      world.deleteEntity(entity);
    }
  }

  @Override
  public void select(int[][] numbers) {
    groups = Arrays.stream(numbers).map(this::handlesOf).toArray(Entity[][]::new);
  }

  private Entity[] handlesOf(int[] numbers) {
    return Arrays.stream(numbers).mapToObj(number -> handles[number]).toArray(Entity[]::new);
  }

  @Override
  public void addShields(int group) {
    Entity[] members = groups[group];
    for (int i = 0; i < members.length; i++) {
      world.modifyEntity(addShield.withValue(members[i], new Shield(i)));
    }
  }

  @Override
  public void removeShields(int group) {
    for (Entity entity : groups[group]) {
      world.modifyEntity(removeShield.withValue(entity));
    }
  }

  @Override
  public float sumPositions(int group) {
    float sum = 0;
    for (Entity entity : groups[group]) {
      Position p = entity.get(Position.class);
      sum += p.x + p.y + p.z;
    }
    return sum;
  }

  @Override
  public void play(Script script) {
    for (int line = 0; line < script.size(); line++) {
      int number = script.number(line);
      Entity entity = handles[number];
      switch (script.change(line)) {
        case ADD_SHIELD -> world.modifyEntity(addShield.withValue(entity, new Shield(number)));
        case REMOVE_SHIELD -> world.modifyEntity(removeShield.withValue(entity));
        case ADD_POISON -> world.modifyEntity(addPoison.withValue(entity, new Poison(number)));
        case REMOVE_POISON -> world.modifyEntity(removePoison.withValue(entity));
        case REPLACE -> {
          world.deleteEntity(entity);
          spawn(number);
        }
      }
    }
  }

  @Override
  public void move(float dt) {
    for (var match : world.findCompositionsWith(Position.class, Velocity.class)) {
      Position p = match.comp1();
      Velocity v = match.comp2();
      p.x += v.x * dt;
      p.y += v.y * dt;
      p.z += v.z * dt;
    }
  }

  @Override
  public void steer(float dt) {
    for (var match : world.findCompositionsWith(Position.class, Velocity.class, Goal.class)) {
      Position p = match.comp1();
      Velocity v = match.comp2();
      Goal goal = match.comp3();
      float dx = goal.x - p.x;
      float dy = goal.y - p.y;
      float dz = goal.z - p.z;
      float distance = (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
      if (distance < ARRIVED) {
        goal.x = SIZE - goal.x;
        goal.y = SIZE - goal.y;
        continue;
      }
      float pace = goal.speed / (distance < SLOWING_RADIUS ? SLOWING_RADIUS : distance);
      float ax = dx * pace - v.x;
      float ay = dy * pace - v.y;
      float az = dz * pace - v.z;
      float forceSquared = ax * ax + ay * ay + az * az;
      if (forceSquared > MAX_FORCE * MAX_FORCE) {
        float limit = MAX_FORCE / (float) Math.sqrt(forceSquared);
        ax *= limit;
        ay *= limit;
        az *= limit;
      }
      float vx = (v.x + ax * dt) * DRAG;
      float vy = (v.y + ay * dt) * DRAG;
      float vz = (v.z + az * dt) * DRAG;
      float x = p.x + vx * dt;
      float y = p.y + vy * dt;
      float z = p.z + vz * dt;
      if (x < 0 || x > SIZE) {
        vx = -vx;
        x = p.x;
      }
      if (y < 0 || y > SIZE) {
        vy = -vy;
        y = p.y;
      }
      if (z < 0 || z > SIZE) {
        vz = -vz;
        z = p.z;
      }
      v.x = vx;
      v.y = vy;
      v.z = vz;
      p.x = x;
      p.y = y;
      p.z = z;
    }
  }

  @Override
  public long digest() {
    long sum = 0;
    for (var match : world.findEntitiesWith(Position.class, Velocity.class, Goal.class)) {
      Entity e = match.entity();
      Position p = match.comp1();
      Velocity v = match.comp2();
      Goal goal = match.comp3();
      sum +=
          Digest.ofParts(
              Digest.of(p.x, p.y, p.z, v.x, v.y, v.z),
              Digest.of(goal.x, goal.y, goal.z, goal.speed),
              CrowdRules.tags(e.has(Hostile.class), e.has(Armed.class), e.has(Flying.class)),
              e.has(Shield.class) ? e.get(Shield.class).digest() : Digest.ABSENT,
              e.has(Poison.class) ? e.get(Poison.class).digest() : Digest.ABSENT);
    }
    return sum;
  }
}
