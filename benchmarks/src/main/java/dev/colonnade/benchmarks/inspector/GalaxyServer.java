package dev.colonnade.benchmarks.inspector;

import dev.colonnade.Schedule;
import dev.colonnade.inspector.Inspector;
import java.net.URI;
import java.util.function.Consumer;

/** Ticks and serves a world of 1,000,000 entities in 2,000 tables. */
public final class GalaxyServer {
  /** Enough to fill the tick chart and the history. */
  private static final int OPENING_TICKS = 600;

  private GalaxyServer() {}

  /** Serves the world for a browser, until the program is stopped. */
  public static void main(String[] args) throws InterruptedException {
    run(address -> System.out.println("Colonnade inspector: " + address));
  }

  /** Gives the address once the world is up to speed, and runs until it is interrupted. */
  static void run(Consumer<URI> ready) throws InterruptedException {
    GalaxyWorld world = Galaxy.populated();
    try (Schedule schedule = Schedule.of(world, OrbitingSystems.circle());
        Inspector inspector =
            Inspector.builder(world)
                .watch("galaxy", schedule)
                .allowEdits()
                .allowRewind(1L << 30)
                .checkpointEvery(30)
                .announce(address -> {})
                .start()) {
      for (int tick = 0; tick < OPENING_TICKS; tick++) {
        frame(inspector, schedule);
      }
      ready.accept(inspector.address());
      Frames frames = new Frames();
      while (!Thread.interrupted()) {
        frame(inspector, schedule);
        frames.awaitNext();
      }
    }
  }

  private static void frame(Inspector inspector, Schedule schedule) {
    if (inspector.serve()) {
      schedule.tick(1 / 60f);
    }
  }
}
