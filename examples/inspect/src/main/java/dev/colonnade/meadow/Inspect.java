package dev.colonnade.meadow;

import dev.colonnade.inspector.Inspector;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs the meadow with an inspector that may do everything, until the program is stopped. */
public final class Inspect {
  private static final long FRAME_NANOS = (long) (Simulation.STEP * 1e9);

  private Inspect() {}

  public static void main(String[] args) throws InterruptedException {
    String bees = args.length == 0 ? "3000" : args[0];
    if (!bees.matches("[0-9]{1,6}")) {
      System.err.println("The number of bees must be from 0 to 999999, as in -Dbees=20000.");
      System.exit(2);
    }
    try (Simulation meadow = new Simulation(Integer.parseInt(bees));
        Inspector inspector =
            Inspector.builder(meadow.world)
                .watch("meadow", meadow.schedule)
                .allowEdits()
                .allowRewind(256L << 20)
                .rememberAddress(Path.of("target", "inspector-address"))
                .start()) {
      System.out.println(
          """
          Open that address. Map Position.x and Position.y, colour by Bee.errand, and click a bee.
          Find the system that spikes once a second. Set Weather.wind.x to 90, or Brood.bees to 9000.
          Pause, destroy a hive, and scrub back to when it stood. Ctrl+C stops the meadow.""");
      while (true) {
        long frameEnd = System.nanoTime() + FRAME_NANOS;
        if (inspector.serve()) {
          meadow.tick();
        }
        TimeUnit.NANOSECONDS.sleep(frameEnd - System.nanoTime());
      }
    }
  }
}
