package dev.colonnade.internal.command;

import dev.colonnade.CommandStats;
import dev.colonnade.Commands;

/** What a {@link Recorder} belongs to. */
public interface RecorderOwner {
  /** Is called before a spawn that needs more handles or must know what is left of a budget. */
  default void beforeSpawn() {}

  /** Is called for the first command of a batch that is dropped. */
  void firstLoss(Counts counts);

  /** Is called before the counts of a batch that is void or discarded are reset. */
  void forgetting(Counts counts);

  /** Implements {@link Commands#discard()}. */
  void discard();

  /** Implements {@link Commands#stats()}. */
  CommandStats stats();
}
