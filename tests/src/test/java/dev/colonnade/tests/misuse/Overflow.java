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
    run(() -> descend(trial, 7, step));
  }

  /**
   * Runs a step once, with room for some frames. This reaches the deep parts of a change, whereas
   * in {@link #strike} the first try that does damage is the last to get in.
   */
  static void strikeOnce(int frames, Runnable step) throws Exception {
    run(() -> descend(frames, Integer.MAX_VALUE, step));
  }

  private static void run(Runnable descent) throws Exception {
    FutureTask<Void> task = new FutureTask<>(descent, null);
    new Thread(null, task, "overflowing", 160 * 1024).start();
    task.get();
  }

  /** {@return how many frames are still to be left before the step is tried} */
  @SuppressWarnings("InfiniteRecursion")
  private static int descend(int framesToLeave, int period, Runnable step) {
    int left;
    try {
      left = descend(framesToLeave, period, step);
    } catch (StackOverflowError atTheEnd) {
      return framesToLeave;
    }
    if (left >= 0 && left % period == 0) {
      try {
        step.run();
      } catch (StackOverflowError | IllegalStateException expected) {
        // The second comes once an earlier try has done damage.
      }
    }
    return left - 1;
  }
}
