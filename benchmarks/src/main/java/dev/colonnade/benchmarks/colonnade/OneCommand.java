package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.Workload;

/** Applies a buffer that holds one command, in a world that holds little or a lot besides. */
public final class OneCommand {
  private static final int MOVERS = 10;
  private static final int TABLES = 2000;
  private static final int ROWS = 500;

  private OneCommand() {}

  public static Workload inTinyWorld(int count) {
    MotionWorld world = MotionWorld.create();
    return workload(world, world.createLocalCommands(), count);
  }

  /** The buffer has filled the world before, so it has held a payload of every type. */
  public static Workload inHugeWorld(int count) {
    WideWorld world = WideWorld.create();
    WideCommands commands = world.createLocalCommands();
    fill(world, commands);
    return workload(world, commands, count);
  }

  /** Gives each table a pair of types that no other has. */
  static void fill(WideWorld world, WideCommands commands) {
    for (int table = 0; table < TABLES; table++) {
      int first = table % Wide.FILLERS;
      int second = (first + 1 + table / Wide.FILLERS) % Wide.FILLERS;
      for (int row = 0; row < ROWS; row++) {
        Entity entity = commands.spawn();
        Wide.add(commands, entity, first);
        Wide.add(commands, entity, second);
      }
      world.apply(commands);
    }
  }

  private static Workload workload(MotionWorld world, MotionCommands commands, int count) {
    EntityList movers = Bodies.fill(world, MOVERS);
    return new Actions(
        () -> {
          for (int i = 0; i < count; i++) {
            commands.addHealth(movers.get(i), 1);
            world.apply(commands);
          }
        },
        () -> {
          for (int i = 0; i < count; i++) {
            commands.removeHealth(movers.get(i));
            world.apply(commands);
          }
        },
        () -> Bodies.digest(world));
  }
}
