package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.EntityList;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.benchmarks.colonnade.Motion.Body;
import dev.colonnade.benchmarks.colonnade.Motion.Mover;
import dev.colonnade.benchmarks.colonnade.Motion.Position;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.Workload;

/** Doubles a table by spawning on the world, while that table is being walked or not. */
public final class Spawning {
  private final MotionWorld world;
  private final MotionCommands commands;
  private final MoverQuery movers;
  private final EntityList spawned = new EntityList();

  private Spawning(int count) {
    world = Bodies.newWorld(count);
    commands = world.createLocalCommands();
    movers = new MoverQuery(world);
  }

  public static Workload inForEach(int count) {
    Spawning spawning = new Spawning(count);
    Schedule schedule = Schedule.of(spawning.world, SpawningSystems.spawnForRow(spawning));
    return spawning.workload(() -> schedule.tick(Workload.DELTA));
  }

  public static Workload outside(int count) {
    Spawning spawning = new Spawning(count);
    return spawning.workload(() -> spawning.spawnInLoop(count));
  }

  public static Workload inCursorWalk(int count) {
    Spawning spawning = new Spawning(count);
    return spawning.workload(spawning::spawnInWalk);
  }

  /** Returns the same walk and the same spawns as {@link #inCursorWalk}, one after the other. */
  public static Workload afterCursorWalk(int count) {
    Spawning spawning = new Spawning(count);
    return spawning.workload(() -> spawning.spawnInLoop(spawning.countByWalking()));
  }

  @ForEach(with = Position.class)
  void spawnForRow(MotionWorld target) {
    spawnOne(target);
  }

  private void spawnOne(MotionWorld target) {
    spawned.add(target.spawn(Body.start(spawned.size())));
  }

  private void spawnInLoop(int count) {
    for (int i = 0; i < count; i++) {
      spawnOne(world);
    }
    world.sync();
  }

  private void spawnInWalk() {
    for (Mover unused : movers) {
      spawnOne(world);
    }
    world.sync();
  }

  private int countByWalking() {
    int count = 0;
    for (Mover unused : movers) {
      count++;
    }
    return count;
  }

  private void destroySpawned() {
    for (int i = 0; i < spawned.size(); i++) {
      commands.destroy(spawned.get(i));
    }
    spawned.clear();
    world.apply(commands);
  }

  private Workload workload(Runnable step) {
    return new Actions(step, this::destroySpawned, () -> Bodies.digest(world));
  }
}
