package convoy;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import fleet.Faction;
import fleet.FleetWorld;
import fleet.Mover;
import fleet.MoverQuery;
import fleet.Position;
import fleet.PositionRef;
import fleet.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Uses groups, conditions, intervals, timings, random numbers and the orders of a walk. */
public final class Patrol {
  private Patrol() {}

  @ForEach(parallel = true)
  static void drift(PositionRef position, KeyedRandom random) {
    position.atX(position.atX() + (float) random.nextGaussian());
    position.atY(position.atY() + random.nextInt(2));
  }

  @Run
  static void muster(MoverQuery ships, KeyedRandom random) {
    print("mustered", ships.shuffled(random));
  }

  public static void main(String[] args) {
    FleetWorld world = FleetWorld.create();
    for (int i = 0; i < 6; i++) {
      Entity ship = world.spawn();
      world.add(ship, new Position(new Vec2(0, 0)));
      world.addHull(ship, 1, Faction.values()[0]);
    }
    SystemTask patrol =
        SystemTask.group(
            "patrol",
            PatrolSystems.drift().every(2),
            SystemTask.fence(),
            PatrolSystems.muster().when(() -> world.time().tickCount() == 4));
    try (Schedule schedule = Schedule.builder(world).add(patrol).seed(42).workers(2).build()) {
      System.out.println(schedule.fixedStep(0.25f).advance(1.1) + " ticks");
      for (Schedule.Timing timing : schedule.timings()) {
        if (timing.kind() == Schedule.Timing.Kind.SYSTEM) {
          System.out.println(timing.name() + " visited " + timing.rows());
        }
      }
    }
    print(
        "ranked",
        new MoverQuery(world)
            .sortedByKeys(ship -> ship.position().atY(), ship -> ship.position().atX()));
    printGaussians();
    Signals.run();
  }

  // These take the most arithmetic, so they would be the first to differ between platforms.
  private static void printGaussians() {
    KeyedRandom random = KeyedRandom.of(42);
    double[] numbers = new double[10_000];
    Arrays.setAll(numbers, i -> random.nextGaussian());
    System.out.println("Gaussians hash to " + Arrays.hashCode(numbers));
  }

  private static void print(String label, Iterable<Mover> ships) {
    List<Integer> slots = new ArrayList<>();
    for (Mover ship : ships) {
      slots.add(ship.entity().index());
    }
    System.out.println(label + " " + slots);
  }
}
