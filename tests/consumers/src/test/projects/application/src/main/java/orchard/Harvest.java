package orchard;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import physics.AirborneQuery;
import physics.Fall;
import physics.Gravity;
import physics.GravitySystems;
import physics.Height;

public final class Harvest {
  private Harvest() {}

  @ForEach(with = Height.class, without = Fall.class)
  static void bruise(AppleRef apple) {
    apple.bruises(apple.bruises() + 1);
  }

  public static void main(String[] args) {
    OrchardWorld world = OrchardWorld.create();
    Entity low = Gravity.drop(world, 4);
    Entity high = Gravity.drop(world.commands(), 100);
    world.addApple(low, 0);
    SystemTask pull = GravitySystems.pull().every(2).when(() -> world.time().tickCount() < 4);
    try (Schedule schedule = Schedule.of(world, pull, HarvestSystems.bruise())) {
      for (int tick = 0; tick < 5; tick++) {
        schedule.tick(1);
      }
    }
    System.out.println(
        world.getApple(low) + " " + world.getHeight(high) + " " + new AirborneQuery(world).count());
  }
}
