package dev.colonnade;

/**
 * A buffer of changes that do nothing until {@link World#apply(Commands)} replays them in order.
 *
 * <p>A recorded spawn returns its final handle, which is dead until the replay. Without a budget
 * the buffer grows, and an impossible command ({@link Entity#NONE}, a negative count, a null)
 * throws. With one, recording never throws: see {@link CommandStats}.
 *
 * <p>The buffer that a schedule passes to a system works only during that call, and cannot be
 * applied or discarded.
 */
public interface Commands extends Changes {
  /** Forgets the recorded commands. The handles of their spawns stay dead for good. */
  void discard();

  /** {@return a live view of this buffer's counters} */
  CommandStats stats();
}
