package dev.colonnade.internal.schedule;

import dev.colonnade.internal.world.Gate;
import java.util.function.LongSupplier;

/** Asks for a run's seed, under the rules of a condition. */
final class SeedReading extends Step {
  static final String NAME = "seed";

  private final LongSupplier supplier;
  private final int entry;
  private final Host host;

  SeedReading(LongSupplier supplier, int entry, Host host) {
    this.supplier = supplier;
    this.entry = entry;
    this.host = host;
  }

  @Override
  void run() {
    host.stopwatch().start(entry);
    Gate gate = host.syncPoints().gate;
    gate.beginReading();
    try {
      host.progress().seed = supplier.getAsLong();
    } finally {
      gate.endReading();
    }
  }

  @Override
  void describe(Description text) {
    text.entry(NAME, entry);
  }
}
