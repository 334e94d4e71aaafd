package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Time;
import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Workload;

/** The system of {@link RareCommand}, with a {@code HandleView} in place of its {@code Entity}. */
public final class RareHandleCommand {
  private RareHandleCommand() {}

  @ForEach
  static void shieldLane(HandleView self, GoalView goal, Time time, GameCommands commands) {
    if ((int) goal.x() == time.tickCount() % CrowdRules.LANES) {
      commands.addShield(self.get(), goal.speed(), CrowdRules.SHIELD_TICKS);
    }
  }

  public static Workload byHandleView(int count) {
    return RareCommand.shielding(count, RareHandleCommandSystems.shieldLane());
  }
}
