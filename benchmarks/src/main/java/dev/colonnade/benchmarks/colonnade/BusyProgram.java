package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.List;

/** A program with 30 component types and 20 small systems. */
public final class BusyProgram {
  private BusyProgram() {}

  /** Returns 20 parallel systems that each add one float to another, and do not conflict. */
  public static Workload smallSystems(int count, int workers) {
    BusyWorld world = BusyWorld.create();
    EntityList entities = spawnWithAllFillers(world, count);
    return new Ticking(schedule(world, Small.tasks(), workers), () -> digest(world, entities));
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
