package fleet;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Takes {@code save FILE} or {@code load FILE}, and prints the world with its checksum. */
public final class Saves {
  private Saves() {}

  public static void main(String[] args) throws IOException {
    Path file = Paths.get(args[1]);
    FleetWorld world;
    if (args[0].equals("save")) {
      world = Simulation.run();
      world.save(file);
    } else {
      world = FleetWorld.create();
      world.load(file);
    }
    Report.print(world);
    System.out.println("checksum " + world.checksum());
  }
}
