package dev.colonnade.benchmarks.workload;

import java.util.function.LongSupplier;

/** A workload put together from its parts. */
public record Actions(Runnable there, Runnable back, LongSupplier result) implements Workload {
  /** Returns a workload whose step needs no undoing. */
  public static Actions of(Runnable step, LongSupplier result) {
    return new Actions(step, () -> {}, result);
  }

  @Override
  public void step() {
    there.run();
  }

  @Override
  public void undo() {
    back.run();
  }

  @Override
  public long digest() {
    return result.getAsLong();
  }
}
