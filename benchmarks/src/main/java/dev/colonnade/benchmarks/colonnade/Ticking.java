package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Schedule;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.function.LongSupplier;

/** A workload whose step is one tick of a schedule. */
record Ticking(Schedule schedule, Runnable back, LongSupplier result) implements Workload {
  Ticking(Schedule schedule, LongSupplier result) {
    this(schedule, () -> {}, result);
  }

  @Override
  public void step() {
    schedule.tick(DELTA);
  }

  @Override
  public void undo() {
    back.run();
  }

  @Override
  public long digest() {
    return result.getAsLong();
  }

  @Override
  public void close() {
    schedule.close();
  }
}
