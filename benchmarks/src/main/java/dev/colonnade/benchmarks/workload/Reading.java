package dev.colonnade.benchmarks.workload;

import java.util.function.DoubleSupplier;

/** A workload that changes nothing, and whose result is the sum that it reads. */
public final class Reading implements Workload {
  private final DoubleSupplier read;
  private float sum;

  public Reading(DoubleSupplier read) {
    this.read = read;
  }

  @Override
  public void step() {
    sum = (float) read.getAsDouble();
  }

  @Override
  public long digest() {
    return Digest.of(sum);
  }
}
