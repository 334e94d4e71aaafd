package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.World;
import java.util.concurrent.FutureTask;

/** Makes the stack overflow at a different place in each trial. */
public final class Overflow {
  private static final int MOST_TRIALS = 1_000;

  private Overflow() {}

  /** Repeats a change until an overflow in it has damaged the world. */
  public static void damage(World world, Runnable change) throws Exception {
    for (int trial = 0;
        trial < MOST_TRIALS && catchThrowable(world::entityCount) == null;
        trial++) {
      strike(trial, change);
    }
    assertThatIllegalStateException()
        .isThrownBy(world::entityCount)
        .withMessageContaining("damaged");
  }

  /** Runs a step at the end of the stack, each time with more room, until it begins to fit. */
  static void strike(int trial, Runnable step) throws Exception {
    // Once with room, so that no class is first initialised on a full stack.
    step.run();
    FutureTask<Void> task = new FutureTask<>(() -> descend(trial, step), null);
    new Thread(null, task, "overflowing", 160 * 1024).start();
    task.get();
  }

  /** {@return how many frames are still to be left before the step is tried} */
  @SuppressWarnings("InfiniteRecursion")
  private static int descend(int framesToLeave, Runnable step) {
    int left;
    try {
      left = descend(framesToLeave, step);
    } catch (StackOverflowError atTheEnd) {
      return framesToLeave;
    }
    if (left >= 0 && left % 7 == 0) {
      try {
        step.run();
      } catch (StackOverflowError | IllegalStateException expected) {
        // The second comes once an earlier try has done damage.
      }
    }
    return left - 1;
  }
}
