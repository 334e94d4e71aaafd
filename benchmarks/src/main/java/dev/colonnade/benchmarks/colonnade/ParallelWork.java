package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.ForEach;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.SystemTask;
import dev.colonnade.benchmarks.colonnade.Motion.Body;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;
import dev.colonnade.benchmarks.workload.Workload;

/** Parallel systems that take a chain of eight square roots for each row. */
public final class ParallelWork {
  private static final int ROOTS = 8;

  private ParallelWork() {}

  @Component
  record Serial(int number) {}

  @Schema({Motion.class, Serial.class})
  interface Numbered {}

  @Query(without = Serial.class)
  interface Newcomer {
    Entity entity();
  }

  @ForEach(parallel = true)
  static void compute(PositionRef p, Velocity v) {
    double value = p.x();
    for (int i = 0; i < ROOTS; i++) {
      value = Math.sqrt(value * v.x() + v.y());
    }
    p.x((float) value);
  }

  @ForEach(parallel = true)
  static void computeAndRecord(
      Entity entity, Serial serial, PositionRef p, Velocity v, NumberedCommands commands) {
    compute(p, v);
    int number = serial.number();
    if (number % 20 == 0) {
      commands.spawn(Body.start(number));
    } else if (number % 20 == 10) {
      commands.addHealth(entity, number);
    }
  }

  public static Workload computing(int count, int workers) {
    NumberedWorld world = newWorld(count);
    return new Ticking(
        schedule(world, ParallelWorkSystems.compute(), workers), () -> Bodies.digest(world));
  }

  /** Returns a workload whose step includes applying the commands. */
  public static Workload recording(int count, int workers) {
    NumberedWorld world = newWorld(count);
    NewcomerQuery newcomers = new NewcomerQuery(world);
    MoverQuery movers = new MoverQuery(world);
    return new Ticking(
        schedule(world, ParallelWorkSystems.computeAndRecord(), workers),
        () -> {
          world.destroy(newcomers);
          world.removeHealth(movers);
        },
        () -> Bodies.digest(world));
  }

  private static Schedule schedule(NumberedWorld world, SystemTask task, int workers) {
    return Schedule.builder(world).add(task).workers(workers).build();
  }

  private static NumberedWorld newWorld(int count) {
    NumberedWorld world = NumberedWorld.create();
    EntityList handles = Bodies.fill(world, count);
    for (int number = 0; number < count; number++) {
      world.addSerial(handles.get(number), number);
    }
    world.sync();
    return world;
  }
}
