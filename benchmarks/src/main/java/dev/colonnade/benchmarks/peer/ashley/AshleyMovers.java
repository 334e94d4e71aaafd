package dev.colonnade.benchmarks.peer.ashley;

import static dev.colonnade.benchmarks.peer.ashley.Components.HEALTH;
import static dev.colonnade.benchmarks.peer.ashley.Components.POSITION;
import static dev.colonnade.benchmarks.peer.ashley.Components.VELOCITY;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.peer.ashley.Components.Health;
import dev.colonnade.benchmarks.peer.ashley.Components.Position;
import dev.colonnade.benchmarks.peer.ashley.Components.Velocity;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.MoverWorld;
import java.util.Arrays;

/** Movers in Ashley, where a change outside an update is immediate. */
public final class AshleyMovers implements MoverWorld {
  private final Engine engine = new Engine();
  private final ImmutableArray<Entity> movers = engine.getEntitiesFor(Components.MOVERS);
  private Entity[] handles;
  private Entity[] otherHandles = {};
  private int size;

  public AshleyMovers(int limit) {
    handles = new Entity[limit];
  }

  @Override
  public void spawn(int from, int to) {
    for (int number = from; number < to; number++) {
      Entity entity = Components.newMover(number);
      engine.addEntity(entity);
      handles[size++] = entity;
    }
  }

  @Override
  public void destroyEach() {
    for (int i = 0; i < size; i++) {
      engine.removeEntity(handles[i]);
    }
    size = 0;
  }

  @Override
  public void move() {
    Components.move(movers);
  }

  @Override
  public void addHealthToEach() {
    for (int i = 0; i < size; i++) {
      handles[i].add(new Health(i));
    }
  }

  @Override
  public void removeHealthFromEach() {
    for (int i = 0; i < size; i++) {
      handles[i].remove(Health.class);
    }
  }

  @Override
  public void swapOrders() {
    Entity[] listed = handles;
    handles = otherHandles;
    otherHandles = listed;
  }

  @Override
  public void reorder(int[] order) {
    otherHandles = handles;
    handles = Arrays.stream(order).mapToObj(place -> handles[place]).toArray(Entity[]::new);
  }

  @Override
  public long digest() {
    long sum = 0;
    for (Entity entity : movers) {
      Position p = POSITION.get(entity);
      Velocity v = VELOCITY.get(entity);
      float health = HEALTH.has(entity) ? HEALTH.get(entity).points : Digest.ABSENT;
      sum += Digest.of(p.x, p.y, p.z, v.x, v.y, v.z, health);
    }
    return sum;
  }

  @Override
  public Object storage() {
    return engine;
  }
}
