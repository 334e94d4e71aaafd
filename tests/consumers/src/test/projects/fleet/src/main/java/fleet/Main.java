package fleet;

import dev.colonnade.Checkpoint;

public final class Main {
  private Main() {}

  public static void main(String[] args) {
    FleetWorld world = Simulation.run();
    Checkpoint checkpoint = world.checkpoint();
    world.clear();
    world.restore(checkpoint);
    Report.print(world);
  }
}
