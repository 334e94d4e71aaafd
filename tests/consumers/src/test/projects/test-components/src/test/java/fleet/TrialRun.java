package fleet;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;

public final class TrialRun {
  @ForEach
  static void sound(ProbeRef probe, Hull hull) {
    probe.depth(hull.points());
  }

  public static void main(String[] args) {
    TrialWorld world = TrialWorld.create();
    Entity ship = world.spawn();
    world.addHull(ship, 10, Faction.RED);
    world.addProbe(ship, 0);
    try (Schedule schedule = Schedule.of(world, VoyageSystems.corrode(), TrialRunSystems.sound())) {
      schedule.tick(1);
    }
    System.out.println(world.getProbe(ship));
  }
}
