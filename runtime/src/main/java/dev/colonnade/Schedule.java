package dev.colonnade;

import dev.colonnade.spi.base.AbstractWorld;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;

/**
 * Runs systems with the result that their listed order gives, on any number of workers.
 *
 * <pre>{@code
 * try (Schedule schedule = Schedule.of(world, PhysicsSystems.move(), PhysicsSystems.reap())) {
 *   schedule.tick(1 / 60f);
 * }
 * }</pre>
 *
 * <p>At each fence and at the end, the systems' commands are applied, by system and then in visit
 * order, followed by the default buffer, which is also applied at the start. If a system throws,
 * values written stay, the systems' unapplied commands are discarded, and the exception of the
 * earliest row of the earliest system is rethrown. Parallel work that overlaps it still finishes,
 * so that even a failed run is the same on any number of workers.
 */
public interface Schedule extends AutoCloseable {
  /**
   * {@return a builder of a schedule}
   *
   * @param world the world that it will run on
   */
  static Builder builder(World world) {
    if (Objects.requireNonNull(world, "world") instanceof AbstractWorld<?> generated) {
      return generated.newScheduleBuilder();
    }
    throw new IllegalArgumentException(
        "This world was not generated from a @Schema. Use one made by a generated create().");
  }

  /**
   * {@return a schedule with one worker, no fences and no budget}
   *
   * @param world the world that it will run on
   * @param tasks the systems, in order
   */
  static Schedule of(World world, SystemTask... tasks) {
    return builder(world).add(tasks).build();
  }

  /**
   * Advances the world's {@link Time}, then runs the systems.
   *
   * @param delta the length of the step: finite and not negative
   */
  void tick(float delta);

  /**
   * Runs the systems and leaves the world's {@link Time} alone, as for drawing a frame.
   *
   * @param delta what the systems see as {@link Time#delta()}: finite and not negative
   */
  void run(float delta);

  /** {@return a live view of the counts of the systems' commands in the last run} */
  CommandStats commandStats();

  /** {@return the systems' order, what overlaps and why not, and the last run's times, as text} */
  String describe();

  /** Ends the worker threads and waits for them. The schedule cannot run again. */
  @Override
  void close();

  /** Lists the systems and settings of a schedule. */
  interface Builder {
    /**
     * Appends systems.
     *
     * @param tasks the systems, in order
     * @return this builder
     */
    Builder add(SystemTask... tasks);

    /**
     * Applies the commands recorded so far, so that the systems after this see their results.
     *
     * @return this builder
     */
    Builder fence();

    /**
     * Sets how many threads run parallel systems. The default, 1, starts none.
     *
     * @param count the number of threads, counting the caller's
     * @return this builder
     */
    Builder workers(int count);

    /**
     * Supplies the worker threads. Without a factory they are daemon threads.
     *
     * @param factory called by {@link #build()}, once for each worker but the caller
     * @return this builder
     */
    Builder threadFactory(ThreadFactory factory);

    /**
     * Limits the commands that systems record between two fences. The first that fit, by system and
     * visit order, are kept; the rest are dropped and counted. A spawn must know at once whether it
     * fits, so with a budget a parallel system waits at a spawn for all earlier rows.
     *
     * @param budget the number of commands, where {@code spawnMany(n)} is {@code n}
     * @return this builder
     */
    Builder commandBudget(int budget);

    /** {@return the schedule, with its workers started} */
    Schedule build();
  }
}
