package dev.colonnade.examples;

import dev.colonnade.examples.flocking.Flock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Flies the same flock on one worker and on every core, compares the two, and takes a picture. */
public final class Flocking {
  private static final int BIRDS = 12_000;
  private static final int TICKS = 300;

  private Flocking() {}

  public static void main(String[] args) throws IOException {
    int cores = Math.max(2, Runtime.getRuntime().availableProcessors());
    try (Flock serial = new Flock(BIRDS, 1);
        Flock parallel = new Flock(BIRDS, cores)) {
      System.out.printf(Locale.ROOT, "%,d birds, %d ticks%n", BIRDS, TICKS);
      fly(serial, 1);
      fly(parallel, cores);
      if (serial.checksum() != parallel.checksum()) {
        throw new IllegalStateException("The worker count changed the result.");
      }
      System.out.println("\n" + parallel.describeSchedule());
      System.out.println("Wrote " + parallel.photograph().write(Path.of("target", "flocking.png")));
    }
  }

  private static void fly(Flock flock, int workers) {
    TickCost cost = TickCost.measure(TICKS, flock::tick);
    System.out.printf(
        Locale.ROOT,
        "workers: %d   median tick: %.2f ms   checksum: %016x%n",
        workers,
        cost.medianMillis(),
        flock.checksum());
  }
}
