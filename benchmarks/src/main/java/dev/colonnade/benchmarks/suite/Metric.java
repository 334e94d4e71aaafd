package dev.colonnade.benchmarks.suite;

/** What is measured of a workload. */
public enum Metric {
  /** The mean time of a step and its undoing, in nanoseconds. */
  ROUND_TRIP,
  /** The mean time of a step, in nanoseconds. It is undone off the clock. */
  STEP,
  /** The bytes that the workload's storage keeps on the heap. */
  MEMORY
}
