package dev.colonnade.benchmarks.workload;

/** One side of a benchmark, set up and ready to run any number of times. */
public interface Workload extends AutoCloseable {
  /** The length of every tick, in seconds. */
  float DELTA = 1 / 60f;

  /** Does the work once. */
  void step();

  /** Takes back a step that cannot be repeated as it is, such as spawning. */
  default void undo() {}

  /** Returns a {@link Digest} of the result so far, which all sides of a row must agree on. */
  long digest();

  /** Returns the object that holds the library's data, whose size is the memory figure. */
  default Object storage() {
    return this;
  }

  @Override
  default void close() {}
}
