package dev.colonnade.examples;

import dev.colonnade.examples.particles.FountainShow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Plays fountains of particles through a ring of fire, times each tick, and takes a picture. */
public final class Particles {
  private static final int SPAWNS_PER_TICK = 1_080;
  private static final int TICKS_PER_LINE = 120;
  private static final int LINES = 10;

  /** More give the same show, but the table counts only the bytes of the calling thread. */
  private static final int WORKERS = 1;

  private Particles() {}

  public static void main(String[] args) throws IOException {
    try (FountainShow show = new FountainShow(SPAWNS_PER_TICK, WORKERS)) {
      System.out.println("Particles spawn, catch fire, burn out and expire in every tick.");
      System.out.println("The first lines include growing the tables and warming up the JVM.\n");
      System.out.println(
          " tick  entities  burning  commands/tick  median ms  worst ms  bytes/tick");
      for (int line = 1; line <= LINES; line++) {
        TickCost cost = TickCost.measure(TICKS_PER_LINE, show::tick);
        System.out.printf(
            Locale.ROOT,
            "%5d  %,8d  %,7d  %,13d  %9.2f  %8.2f  %,10d%n",
            line * TICKS_PER_LINE,
            show.entityCount(),
            show.burningCount(),
            show.lastCommandCount(),
            cost.medianMillis(),
            cost.worstMillis(),
            cost.meanBytes());
      }
      System.out.println("\n" + show.describeSchedule());
      System.out.println("Wrote " + show.photograph().write(Path.of("target", "particles.png")));
    }
  }
}
