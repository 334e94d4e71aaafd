package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Workload;

/** A system that takes its {@code Entity}, and records a command on one row in a thousand. */
public final class RareCommand {
  private RareCommand() {}

  @ForEach
  static void shieldLane(Entity self, GoalView goal, Time time, GameCommands commands) {
    if ((int) goal.x() == time.tickCount() % CrowdRules.LANES) {
      commands.addShield(self, goal.speed(), CrowdRules.SHIELD_TICKS);
    }
  }

  public static Workload byEntity(int count) {
    return shielding(count, RareCommandSystems.shieldLane());
  }

  /** Returns a workload that ticks a system, and then takes all shields away again. */
  static Workload shielding(int count, SystemTask system) {
    ColonnadeCrowd crowd = ColonnadeCrowd.spawned(count);
    GameWorld world = crowd.world();
    MoverQuery movers = new MoverQuery(world);
    return new Ticking(Schedule.of(world, system), () -> world.removeShield(movers), crowd::digest);
  }
}
