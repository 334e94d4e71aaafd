package dev.colonnade.internal.schedule;

import java.util.List;

/**
 * The threads that run a stage's partitions beside the caller's. A schedule with one worker has
 * none.
 *
 * <p>This is an interface for TeaVM, which has no locks and leaves out a class that is never
 * created. Only {@link ScheduleBuilder#workers} may lead to the implementation.
 */
interface Workers {
  // Waking a thread takes tens of microseconds, so less work than this is done without one.
  long WORTH_WAKING_NANOS = 100_000;

  /** {@return the number of threads, with the caller's} */
  int count();

  void start();

  /** Runs a stage's tasks from one on, each of which is timed by its thread. */
  void share(List<Partition> stage, int first);

  /** Waits, even if interrupted, until the stage's first tasks are done. */
  void awaitFirst(int taskCount);

  void close();
}
