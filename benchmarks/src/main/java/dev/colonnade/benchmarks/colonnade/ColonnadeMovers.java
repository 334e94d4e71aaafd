package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.EntityList;
import dev.colonnade.Schedule;
import dev.colonnade.benchmarks.colonnade.Motion.Body;
import dev.colonnade.benchmarks.workload.MoverWorld;
import dev.colonnade.benchmarks.workload.Workload;

/** Movers in Colonnade, changed by recording one command for each and applying the buffer. */
public final class ColonnadeMovers implements MoverWorld {
  private final MotionWorld world;
  private final MotionCommands commands;
  private final Schedule move;
  private EntityList handles = new EntityList();
  private EntityList otherHandles = handles;

  ColonnadeMovers(MotionWorld world, MotionCommands commands) {
    this.world = world;
    this.commands = commands;
    move = Schedule.of(world, MovementSystems.move());
  }

  /** Returns an empty world that is changed through a buffer without a lock. */
  public static ColonnadeMovers local(int limit) {
    MotionWorld world = MotionWorld.create();
    return new ColonnadeMovers(world, world.createLocalCommands());
  }

  /** Is {@link #local} with hooks on a component that a new mover lacks. */
  public static ColonnadeMovers besideHooks(int limit) {
    ColonnadeMovers movers = local(limit);
    movers.world.onAddHealth((entity, value) -> {});
    movers.world.onRemoveHealth((entity, old) -> {});
    return movers;
  }

  @Override
  public void spawn(int from, int to) {
    for (int number = from; number < to; number++) {
      handles.add(commands.spawn(Body.start(number)));
    }
    world.apply(commands);
  }

  @Override
  public void destroyEach() {
    for (int i = 0; i < handles.size(); i++) {
      commands.destroy(handles.get(i));
    }
    handles.clear();
    world.apply(commands);
  }

  @Override
  public void move() {
    move.tick(Workload.DELTA);
  }

  @Override
  public void addHealthToEach() {
    for (int i = 0; i < handles.size(); i++) {
      commands.addHealth(handles.get(i), i);
    }
    world.apply(commands);
  }

  @Override
  public void removeHealthFromEach() {
    for (int i = 0; i < handles.size(); i++) {
      commands.removeHealth(handles.get(i));
    }
    world.apply(commands);
  }

  @Override
  public void swapOrders() {
    EntityList listed = handles;
    handles = otherHandles;
    otherHandles = listed;
  }

  @Override
  public void reorder(int[] order) {
    otherHandles = handles;
    EntityList reordered = new EntityList();
    for (int place : order) {
      reordered.add(handles.get(place));
    }
    handles = reordered;
  }

  @Override
  public long digest() {
    return Bodies.digest(world);
  }

  @Override
  public Object storage() {
    return world;
  }
}
