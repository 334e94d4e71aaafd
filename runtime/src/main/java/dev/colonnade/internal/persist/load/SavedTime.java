package dev.colonnade.internal.persist.load;

import dev.colonnade.Time;
import dev.colonnade.internal.persist.format.Decoder;
import dev.colonnade.internal.persist.format.Format;
import java.io.IOException;

/** Reads a save's time, which ticks must have been able to reach. */
final class SavedTime {
  // Over a century at one tick a nanosecond, and as far again from an overflow.
  private static final long MOST_TICKS = 1L << 62;
  // Just above the largest float, whose multiples a running sum may round up from.
  private static final double DELTA_BOUND = 0x1p128;

  private SavedTime() {}

  static Time read(Decoder in) throws IOException {
    Time time =
        new Time(
            Float.intBitsToFloat(in.readInt()),
            Double.longBitsToDouble(in.readLong()),
            in.readLong());
    if (!time.equals(new Time(0, 0, 0)) && !followsATick(time)) {
      throw Format.damaged("no ticks lead to its " + time);
    }
    return time;
  }

  private static boolean followsATick(Time time) {
    float delta = time.delta();
    double elapsed = time.elapsed();
    long ticks = time.tickCount();
    return ticks >= 1
        && ticks <= MOST_TICKS
        && delta >= 0
        && Float.isFinite(delta)
        // A delta may be -0, but the sum starts at +0 and so never is.
        && Double.compare(elapsed, 0.0 + delta) >= 0
        && elapsed <= (double) (ticks - 1) * DELTA_BOUND + delta
        // Every float is a multiple of the smallest, and so is a rounded sum of them.
        && elapsed % Float.MIN_VALUE == 0;
  }
}
