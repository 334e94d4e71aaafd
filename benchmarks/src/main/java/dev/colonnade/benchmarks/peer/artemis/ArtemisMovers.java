package dev.colonnade.benchmarks.peer.artemis;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.artemis.Components.Health;
import dev.colonnade.benchmarks.peer.artemis.Components.Position;
import dev.colonnade.benchmarks.peer.artemis.Components.Velocity;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.MoverWorld;
import java.util.Arrays;

/**
 * Movers in artemis-odb. A mapper's {@code create} and {@code remove} run the cached transmuter
 * that its Javadoc calls the fastest way to change an entity, and save the look-up after it.
 */
public final class ArtemisMovers implements MoverWorld {
  private final MoveSystem move = new MoveSystem();
  private final World world = new World(new WorldConfiguration().setSystem(move));
  private final ComponentMapper<Position> positions = world.getMapper(Position.class);
  private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
  private final ComponentMapper<Health> healths = world.getMapper(Health.class);
  private final Archetype mover =
      new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
  private int[] handles;
  private int[] otherHandles = {};
  private int size;

  public ArtemisMovers(int limit) {
    handles = new int[limit];
    // With the system off, processing the world only settles its changes.
    move.setEnabled(false);
  }

  @Override
  public void spawn(int from, int to) {
    for (int number = from; number < to; number++) {
      int entity = world.create(mover);
      positions.get(entity).start(number);
      velocities.get(entity).start(number);
      handles[size++] = entity;
    }
    world.process();
  }

  @Override
  public void destroyEach() {
    for (int i = 0; i < size; i++) {
      world.delete(handles[i]);
    }
    size = 0;
    world.process();
  }

  @Override
  public void move() {
    move.process();
  }

  @Override
  public void addHealthToEach() {
    for (int i = 0; i < size; i++) {
      healths.create(handles[i]).points = i;
    }
    world.process();
  }

  @Override
  public void removeHealthFromEach() {
    for (int i = 0; i < size; i++) {
      healths.remove(handles[i]);
    }
    world.process();
  }

  @Override
  public void swapOrders() {
    int[] listed = handles;
    handles = otherHandles;
    otherHandles = listed;
  }

  @Override
  public void reorder(int[] order) {
    otherHandles = handles;
    handles = Arrays.stream(order).map(place -> handles[place]).toArray();
  }

  @Override
  public long digest() {
    long sum = 0;
    IntBag movers = move.getEntityIds();
    for (int i = 0; i < movers.size(); i++) {
      int entity = movers.get(i);
      Position p = positions.get(entity);
      Velocity v = velocities.get(entity);
      int health = healths.has(entity) ? healths.get(entity).points : Digest.ABSENT;
      sum += Digest.of(p.x, p.y, p.z, v.x, v.y, v.z, (float) health);
    }
    return sum;
  }

  @Override
  public Object storage() {
    return world;
  }
}
