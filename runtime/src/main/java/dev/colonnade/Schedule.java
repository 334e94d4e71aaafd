package dev.colonnade;

import dev.colonnade.internal.schedule.time.Accumulator;
import dev.colonnade.spi.base.AbstractWorld;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.function.LongSupplier;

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
   * @throws IllegalStateException if a task has an interval
   */
  void run(float delta);

  /**
   * {@return a new driver that turns frames of any length into this schedule's ticks, of one
   * length}
   *
   * @param step each tick's delta: finite and above 0
   */
  FixedStep fixedStep(float step);

  /**
   * {@return where the last finished run spent its time, in the order of the run} The list and its
   * elements are the same for the schedule's life, and their figures are live views. On one worker
   * they add up to the run.
   */
  List<Timing> timings();

  /** {@return a live view of the counts of the systems' commands in the last run} */
  CommandStats commandStats();

  /** {@return the tasks, when they run, what overlaps and why not, and their times, as text} */
  String describe();

  /** Ends the worker threads and waits for them. The schedule cannot run again. */
  @Override
  void close();

  /**
   * Saves up the time of frames, and spends it on ticks of one length. What it has saved is not
   * part of the world. To pause, do not advance it.
   */
  interface FixedStep {
    /**
     * {@return a driver for a tick that is more than one schedule's} For example, it may tick
     * several worlds, or take a checkpoint first.
     *
     * @param step the time that each tick stands for: finite and above 0
     * @param tick called once for each step
     */
    static FixedStep of(float step, Runnable tick) {
      return new Accumulator(step, Objects.requireNonNull(tick, "The tick is null."), () -> {});
    }

    /**
     * Lets a frame's time pass, and ticks once for each whole step, up to {@link #maxSteps}. If a
     * tick throws, the steps after it wait for the next call.
     *
     * @param frameSeconds finite and not negative
     * @return the number of ticks that ran
     */
    int advance(double frameSeconds);

    /** {@return how far the frame lies past the last tick, as a fraction of a step, for drawing} */
    float alpha();

    /**
     * Caps the steps for one frame, so that catching up cannot make each frame longer than the
     * last. Further whole steps are dropped. The default is those of a quarter of a second, but at
     * least 8 and at most 250.
     *
     * @param steps 1 or more
     * @return this
     */
    FixedStep maxSteps(int steps);

    /** {@return all the time that has been dropped for {@link #maxSteps}} */
    double droppedSeconds();
  }

  /** A live view of one part of the last run. Its figures are 0 if that part had nothing to do. */
  interface Timing {
    /**
     * {@return the name of a system or a fence (by default {@code fence 1} and so on), {@code
     * start}, {@code end} or {@code seed}; or {@code hooks of} or {@code condition of} and a name}
     */
    String name();

    /** {@return what was timed} */
    Kind kind();

    /**
     * {@return a system's stage, from 1, as {@link Schedule#describe} shows it; or 0 for any other
     * kind} Systems of the same stage overlap when they are due.
     */
    int stage();

    /** {@return the time, summed over the threads that shared the work} */
    long nanos();

    /** {@return how much work there was, as each {@link Kind} says} */
    long rows();

    /** What a timing covers. */
    enum Kind {
      /** A system, with any sync points in it or at its end. Its rows are the entities visited. */
      SYSTEM,
      /** The apply at the start, a fence or the end. Its rows are the commands. */
      APPLY,
      /** The hooks of an apply, and the changes that they make. Its rows are the changes heard. */
      HOOKS,
      /** The conditions of a task. It has one row if they held. */
      CONDITION,
      /** The supplier of the seed, if there is one. It has no rows. */
      SEED
    }
  }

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
     * Sets the seed of the systems' {@link KeyedRandom}. The default is 0.
     *
     * @param seed any number
     * @return this builder
     */
    Builder seed(long seed);

    /**
     * Has the seed asked for in each run, after the first apply. One that is kept in a singleton is
     * thus saved with the world.
     *
     * @param seed may only read the world, like a {@linkplain SystemTask#when condition}
     * @return this builder
     */
    Builder seed(LongSupplier seed);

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

    /**
     * {@return the schedule, with its workers started}
     *
     * @throws IllegalArgumentException if an interval lies inside another, or a system needs a type
     *     that the world lacks
     */
    Schedule build();
  }
}
