package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.List;

/**
 * A program with 30 component types and 20 systems besides the one that is measured. Running those
 * first fills the JIT's profiles of the runtime with many types, as a real program does.
 */
public final class BusyProgram {
  private static final int BYSTANDERS = 64;
  private static final int HEATING_TICKS = 15_000;

  private BusyProgram() {}

  public static Workload forEach(int count) {
    return Iteration.system(heatedWorld(count), MovementSystems.move());
  }

  public static Workload batches(int count) {
    return Iteration.batchesOf(heatedWorld(count));
  }

  public static Workload handWritten(int count) {
    return Iteration.arraysOf(heatedWorld(count));
  }

  /** Returns 20 parallel systems that each add one float to another, and do not conflict. */
  public static Workload smallSystems(int count, int workers) {
    BusyWorld world = BusyWorld.create();
    EntityList entities = spawnWithAllFillers(world, count);
    return new Ticking(schedule(world, Small.tasks(), workers), () -> digest(world, entities));
  }

  private static BusyWorld heatedWorld(int count) {
    BusyWorld world = BusyWorld.create();
    Bodies.fill(world, count);
    spawnWithAllFillers(world, BYSTANDERS);
    try (Schedule others = schedule(world, Hot.tasks(), 1)) {
      for (int tick = 0; tick < HEATING_TICKS; tick++) {
        others.tick(Workload.DELTA);
      }
    }
    return world;
  }

  private static EntityList spawnWithAllFillers(BusyWorld world, int count) {
    EntityList entities = new EntityList();
    for (int i = 0; i < count; i++) {
      Entity entity = world.spawn();
      for (int type = 0; type < Busy.FILLERS; type++) {
        Busy.add(world, entity, type);
      }
      entities.add(entity);
    }
    world.sync();
    return entities;
  }

  private static Schedule schedule(BusyWorld world, List<SystemTask> tasks, int workers) {
    Schedule.Builder builder = Schedule.builder(world).workers(workers);
    tasks.forEach(builder::add);
    return builder.build();
  }

  private static long digest(BusyWorld world, EntityList entities) {
    long sum = 0;
    for (Entity entity : entities) {
      for (var type : world.componentTypes()) {
        sum = sum * 31 + (world.has(entity, type) ? world.get(entity, type).hashCode() : 0);
      }
    }
    return sum;
  }
}
