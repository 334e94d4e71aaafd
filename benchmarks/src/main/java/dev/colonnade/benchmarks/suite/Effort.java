package dev.colonnade.benchmarks.suite;

/**
 * How long a side is measured. An iteration runs at least one operation, however long that takes.
 *
 * @param forks the number of JVMs, each with its own luck in compilation and memory layout
 * @param warmups the iterations of each JVM that are thrown away
 * @param iterations the iterations of each JVM that count
 * @param millis the length of an iteration
 */
public record Effort(int forks, int warmups, int iterations, int millis) {
  /** For both sides of a target that is within the noise of one JVM. */
  public static final Effort TIGHT = new Effort(5, 6, 4, 200);

  /** For most sides that start in a cold JVM. */
  public static final Effort NORMAL = new Effort(2, 5, 4, 250);

  /** For a whole game's worth of code, which a slow machine takes seconds to compile. */
  public static final Effort LONG_WARMUP = new Effort(2, 16, 4, 250);

  /** For a side that follows a rehearsal, which leaves the compiler a backlog. */
  public static final Effort EVERYDAY = new Effort(2, 8, 4, 250);

  /** For peers that are well behind the best. */
  public static final Effort FAR_BEHIND = new Effort(1, 3, 3, 200);

  /** For sides that are steady, or that no target depends on. */
  public static final Effort BRIEF = new Effort(1, 5, 4, 250);

  /** For operations that take about a second or more. */
  public static final Effort SLOW = new Effort(1, 2, 3, 250);

  /** For figures that do not vary. */
  public static final Effort ONCE = new Effort(1, 0, 1, 1);

  /** For checking that a side runs; its figures mean nothing. */
  public static final Effort SMOKE = new Effort(1, 0, 1, 20);

  /** Returns the same effort in one JVM. */
  public Effort inOneFork() {
    return new Effort(1, warmups, iterations, millis);
  }
}
