package dev.colonnade.benchmarks.peer.artemis;

import static dev.colonnade.benchmarks.workload.CrowdRules.ARRIVED;
import static dev.colonnade.benchmarks.workload.CrowdRules.DRAG;
import static dev.colonnade.benchmarks.workload.CrowdRules.MAX_FORCE;
import static dev.colonnade.benchmarks.workload.CrowdRules.SIZE;
import static dev.colonnade.benchmarks.workload.CrowdRules.SLOWING_RADIUS;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.artemis.Components.Armed;
import dev.colonnade.benchmarks.peer.artemis.Components.Flying;
import dev.colonnade.benchmarks.peer.artemis.Components.Goal;
import dev.colonnade.benchmarks.peer.artemis.Components.Hostile;
import dev.colonnade.benchmarks.peer.artemis.Components.Poison;
import dev.colonnade.benchmarks.peer.artemis.Components.Position;
import dev.colonnade.benchmarks.peer.artemis.Components.Shield;
import dev.colonnade.benchmarks.peer.artemis.Components.Velocity;
import dev.colonnade.benchmarks.workload.Crowd;
import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Script;
import java.util.Arrays;

/**
 * A crowd in artemis-odb. It has no systems, so processing the world only settles its changes, and
 * its loops run over a subscription's array.
 */
public final class ArtemisCrowd implements Crowd {
  private final World world = new World();
  private final ComponentMapper<Position> positions = world.getMapper(Position.class);
  private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
  private final ComponentMapper<Goal> goals = world.getMapper(Goal.class);
  private final ComponentMapper<Shield> shields = world.getMapper(Shield.class);
  private final ComponentMapper<Poison> poisons = world.getMapper(Poison.class);
  private final EntitySubscription everyone =
      world
          .getAspectSubscriptionManager()
          .get(Aspect.all(Position.class, Velocity.class, Goal.class));
  private final Archetype[] archetypes = new Archetype[CrowdRules.ARCHETYPES];
  private final int[] handles;
  private int[][] groups = {};

  public ArtemisCrowd(int count) {
    handles = new int[count];
    Arrays.setAll(archetypes, this::archetype);
  }

  private Archetype archetype(int tags) {
    ArchetypeBuilder builder =
        new ArchetypeBuilder().add(Position.class).add(Velocity.class).add(Goal.class);
    if ((tags & CrowdRules.HOSTILE) != 0) {
      builder.add(Hostile.class);
    }
    if ((tags & CrowdRules.ARMED) != 0) {
      builder.add(Armed.class);
    }
    if ((tags & CrowdRules.FLYING) != 0) {
      builder.add(Flying.class);
    }
    return builder.build(world);
  }

  @Override
  public void spawnAll() {
    for (int number = 0; number < handles.length; number++) {
      spawn(number);
    }
    world.process();
  }

  private void spawn(int number) {
    int entity = world.create(archetypes[CrowdRules.tags(number)]);
    positions.get(entity).start(number);
    velocities.get(entity).start(number);
    goals.get(entity).start(number);
    handles[number] = entity;
  }

  @Override
  public void destroyAll() {
    for (int entity : handles) {
      world.delete(entity);
    }
    world.process();
  }

  @Override
  public void select(int[][] numbers) {
    groups =
        Arrays.stream(numbers)
            .map(group -> Arrays.stream(group).map(number -> handles[number]).toArray())
            .toArray(int[][]::new);
  }

  @Override
  public void addShields(int group) {
    int[] members = groups[group];
    for (int i = 0; i < members.length; i++) {
      shields.create(members[i]).start(i);
    }
    world.process();
  }

  @Override
  public void removeShields(int group) {
    for (int entity : groups[group]) {
      shields.remove(entity);
    }
    world.process();
  }

  @Override
  public float sumPositions(int group) {
    float sum = 0;
    for (int entity : groups[group]) {
      Position p = positions.get(entity);
      sum += p.x + p.y + p.z;
    }
    return sum;
  }

  @Override
  public void play(Script script) {
    for (int line = 0; line < script.size(); line++) {
      int number = script.number(line);
      int entity = handles[number];
      switch (script.change(line)) {
        case ADD_SHIELD -> shields.create(entity).start(number);
        case REMOVE_SHIELD -> shields.remove(entity);
        case ADD_POISON -> poisons.create(entity).start(number);
        case REMOVE_POISON -> poisons.remove(entity);
        case REPLACE -> {
          world.delete(entity);
          spawn(number);
        }
      }
    }
    world.process();
  }

  @Override
  public void move(float dt) {
    IntBag matches = everyone.getEntities();
    int[] ids = matches.getData();
    for (int i = 0, count = matches.size(); i < count; i++) {
      Position p = positions.get(ids[i]);
      Velocity v = velocities.get(ids[i]);
      p.x += v.x * dt;
      p.y += v.y * dt;
      p.z += v.z * dt;
    }
  }

  @Override
  public void steer(float dt) {
    IntBag matches = everyone.getEntities();
    int[] ids = matches.getData();
    for (int i = 0, count = matches.size(); i < count; i++) {
      Position p = positions.get(ids[i]);
      Velocity v = velocities.get(ids[i]);
      Goal goal = goals.get(ids[i]);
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
    IntBag matches = everyone.getEntities();
    for (int i = 0; i < matches.size(); i++) {
      int e = matches.get(i);
      Position p = positions.get(e);
      Velocity v = velocities.get(e);
      Goal goal = goals.get(e);
      sum +=
          Digest.ofParts(
              Digest.of(p.x, p.y, p.z, v.x, v.y, v.z),
              Digest.of(goal.x, goal.y, goal.z, goal.speed),
              CrowdRules.tags(
                  world.getMapper(Hostile.class).has(e),
                  world.getMapper(Armed.class).has(e),
                  world.getMapper(Flying.class).has(e)),
              shields.has(e) ? shields.get(e).digest() : Digest.ABSENT,
              poisons.has(e) ? poisons.get(e).digest() : Digest.ABSENT);
    }
    return sum;
  }
}
