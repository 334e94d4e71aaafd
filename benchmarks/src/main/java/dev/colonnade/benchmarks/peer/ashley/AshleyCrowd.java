package dev.colonnade.benchmarks.peer.ashley;

import static dev.colonnade.benchmarks.peer.ashley.Components.POSITION;
import static dev.colonnade.benchmarks.peer.ashley.Components.VELOCITY;
import static dev.colonnade.benchmarks.workload.CrowdRules.ARRIVED;
import static dev.colonnade.benchmarks.workload.CrowdRules.DRAG;
import static dev.colonnade.benchmarks.workload.CrowdRules.MAX_FORCE;
import static dev.colonnade.benchmarks.workload.CrowdRules.SIZE;
import static dev.colonnade.benchmarks.workload.CrowdRules.SLOWING_RADIUS;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.peer.ashley.Components.Armed;
import dev.colonnade.benchmarks.peer.ashley.Components.Flying;
import dev.colonnade.benchmarks.peer.ashley.Components.Goal;
import dev.colonnade.benchmarks.peer.ashley.Components.Hostile;
import dev.colonnade.benchmarks.peer.ashley.Components.Poison;
import dev.colonnade.benchmarks.peer.ashley.Components.Position;
import dev.colonnade.benchmarks.peer.ashley.Components.Shield;
import dev.colonnade.benchmarks.peer.ashley.Components.Velocity;
import dev.colonnade.benchmarks.workload.Crowd;
import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Script;
import java.util.Arrays;

/** A crowd in Ashley, where a change outside an update is immediate. */
public final class AshleyCrowd implements Crowd {
  private static final ComponentMapper<Goal> GOAL = ComponentMapper.getFor(Goal.class);
  private static final Hostile IS_HOSTILE = new Hostile();
  private static final Armed IS_ARMED = new Armed();
  private static final Flying IS_FLYING = new Flying();

  private final Engine engine = new Engine();
  private final ImmutableArray<Entity> everyone = engine.getEntitiesFor(Components.MOVERS);
  private final Entity[] handles;
  private Entity[][] groups = {};

  public AshleyCrowd(int count) {
    handles = new Entity[count];
  }

  @Override
  public void spawnAll() {
    for (int number = 0; number < handles.length; number++) {
      spawn(number);
    }
  }

  private void spawn(int number) {
    Entity entity = Components.newMover(number).add(new Goal(number));
    int tags = CrowdRules.tags(number);
    if ((tags & CrowdRules.HOSTILE) != 0) {
      entity.add(IS_HOSTILE);
    }
    if ((tags & CrowdRules.ARMED) != 0) {
      entity.add(IS_ARMED);
    }
    if ((tags & CrowdRules.FLYING) != 0) {
      entity.add(IS_FLYING);
    }
    engine.addEntity(entity);
    handles[number] = entity;
  }

  @Override
  public void destroyAll() {
    for (Entity entity : handles) {
      engine.removeEntity(entity);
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
      members[i].add(new Shield(i));
    }
  }

  @Override
  public void removeShields(int group) {
    for (Entity entity : groups[group]) {
      entity.remove(Shield.class);
    }
  }

  @Override
  public float sumPositions(int group) {
    float sum = 0;
    for (Entity entity : groups[group]) {
      Position p = POSITION.get(entity);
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
        case ADD_SHIELD -> entity.add(new Shield(number));
        case REMOVE_SHIELD -> entity.remove(Shield.class);
        case ADD_POISON -> entity.add(new Poison(number));
        case REMOVE_POISON -> entity.remove(Poison.class);
        case REPLACE -> {
          engine.removeEntity(entity);
          spawn(number);
        }
      }
    }
  }

  @Override
  public void move(float dt) {
    for (int i = 0, count = everyone.size(); i < count; i++) {
      Entity entity = everyone.get(i);
      Position p = POSITION.get(entity);
      Velocity v = VELOCITY.get(entity);
      p.x += v.x * dt;
      p.y += v.y * dt;
      p.z += v.z * dt;
    }
  }

  @Override
  public void steer(float dt) {
    for (int i = 0, count = everyone.size(); i < count; i++) {
      Entity entity = everyone.get(i);
      Position p = POSITION.get(entity);
      Velocity v = VELOCITY.get(entity);
      Goal goal = GOAL.get(entity);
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
    for (Entity e : everyone) {
      Position p = POSITION.get(e);
      Velocity v = VELOCITY.get(e);
      Goal goal = GOAL.get(e);
      Shield shield = e.getComponent(Shield.class);
      Poison poison = e.getComponent(Poison.class);
      sum +=
          Digest.ofParts(
              Digest.of(p.x, p.y, p.z, v.x, v.y, v.z),
              Digest.of(goal.x, goal.y, goal.z, goal.speed),
              CrowdRules.tags(
                  e.getComponent(Hostile.class) != null,
                  e.getComponent(Armed.class) != null,
                  e.getComponent(Flying.class) != null),
              shield != null ? shield.digest() : Digest.ABSENT,
              poison != null ? poison.digest() : Digest.ABSENT);
    }
    return sum;
  }
}
