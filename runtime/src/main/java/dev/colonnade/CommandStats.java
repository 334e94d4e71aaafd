package dev.colonnade;

/**
 * Exact counts for a buffer, or for a schedule's last run. All are in commands, where an event is
 * one, and {@code spawnMany(n)}, or a prefab of that size, is {@code n}. After an apply, a buffer's
 * three loss counters keep that batch's figures until the next command is recorded.
 */
public interface CommandStats {
  /** {@return the commands waiting in the buffer, or recorded in the schedule's last run} */
  int count();

  /** {@return whether {@link #count()} is zero} */
  default boolean isEmpty() {
    return count() == 0;
  }

  /** {@return the budget, or {@link Integer#MAX_VALUE} if there is none} */
  int capacity();

  /** {@return how many entities the counted commands spawn} */
  int pendingEntities();

  /**
   * {@return the most commands offered between two applies, dropped ones included} A budget of this
   * size would have dropped none. It covers a buffer's whole life, or a schedule's last run.
   */
  int peakDepth();

  /** {@return the commands dropped because they did not fit the budget} */
  long overflowCount();

  /** {@return the impossible commands that were dropped instead of throwing, under a budget} */
  long rejectedCount();

  /**
   * {@return the commands skipped at replay, for a dead entity, a parent cycle or the enable bit of
   * a missing component} Destroying a dead entity is not counted.
   */
  long skippedCount();
}
