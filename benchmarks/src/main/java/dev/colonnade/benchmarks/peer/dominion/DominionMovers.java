package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.dominion.Components.Health;
import dev.colonnade.benchmarks.peer.dominion.Components.Position;
import dev.colonnade.benchmarks.peer.dominion.Components.Velocity;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.MoverWorld;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.Arrays;

/** Movers in Dominion, where every change is immediate. */
public final class DominionMovers implements MoverWorld {
  private final Dominion world = Components.newWorld();
  private final Composition.Of2<Position, Velocity> mover =
      world.composition().of(Position.class, Velocity.class);
  private final Composition.ByAdding1AndRemoving<Health> addHealth =
      world.composition().byAdding1AndRemoving(Health.class);
  private final Composition.ByRemoving removeHealth = world.composition().byRemoving(Health.class);
  private Entity[] handles;
  private Entity[] otherHandles = {};
  private int size;

  public DominionMovers(int limit) {
    handles = new Entity[limit];
  }

  @Override
  public void spawn(int from, int to) {
    for (int number = from; number < to; number++) {
      handles[size++] =
          world.createPreparedEntity(mover.withValue(new Position(number), new Velocity(number)));
    }
  }

  @Override
  public void destroyEach() {
    for (int i = 0; i < size; i++) {
      world.deleteEntity(handles[i]);
    }
    size = 0;
  }

  @Override
  public void move() {
    Components.move(world);
  }

  @Override
  public void addHealthToEach() {
    for (int i = 0; i < size; i++) {
      world.modifyEntity(addHealth.withValue(handles[i], new Health(i)));
    }
  }

  @Override
  public void removeHealthFromEach() {
    for (int i = 0; i < size; i++) {
      world.modifyEntity(removeHealth.withValue(handles[i]));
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
    for (var match : world.findEntitiesWith(Position.class, Velocity.class)) {
      Position p = match.comp1();
      Velocity v = match.comp2();
      Health health = match.entity().get(Health.class);
      sum +=
          Digest.of(p.x, p.y, p.z, v.x, v.y, v.z, health == null ? Digest.ABSENT : health.points);
    }
    return sum;
  }

  @Override
  public Object storage() {
    return world;
  }
}
