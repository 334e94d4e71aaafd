package dev.colonnade.internal.storage;

import dev.colonnade.Time;
import java.util.Objects;

/** Says which times a world can have. */
public final class Times {
  // Decades at one tick a nanosecond lie between these, and again before an overflow. So whatever
  // was set can be ticked, saved and loaded.
  private static final long MOST_TICKS_SET = 1L << 61;
  private static final long MOST_TICKS = 1L << 62;

  private Times() {}

  /** {@return whether ticks can lead to a time, from one that can be set} */
  public static boolean isPossible(Time time) {
    return time.delta() >= 0
        && time.delta() <= Float.MAX_VALUE
        && time.elapsed() >= 0
        && time.elapsed() <= Double.MAX_VALUE
        && time.tickCount() >= 0
        && time.tickCount() <= MOST_TICKS;
  }

  public static Time requireSettable(Time time) {
    Objects.requireNonNull(time, "The time is null.");
    if (!isPossible(time) || time.tickCount() > MOST_TICKS_SET) {
      throw new IllegalArgumentException(
          "Cannot set "
              + time
              + ". Pass a time with nothing negative or infinite in it, and at most 2^61 ticks.");
    }
    return time;
  }
}
