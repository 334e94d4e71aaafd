package dev.colonnade.internal.schedule.time;

import dev.colonnade.Time;

/** Says in which ticks a task is due. It keeps no timer: the world's time alone decides. */
public sealed interface Interval {
  /** What {@link #delta} returns for a tick in which the task is not due. */
  double NOT_DUE = -1;

  /** {@return the time that the task covers in a tick, or {@link #NOT_DUE}} */
  double delta(double elapsedBefore, Time tick);

  /** Is due in every so many ticks. */
  record Ticks(int count) implements Interval {
    public Ticks {
      if (count < 1) {
        throw new IllegalArgumentException(
            "The interval is " + count + " ticks. Pass 1 or more to every.");
      }
    }

    @Override
    public double delta(double elapsedBefore, Time tick) {
      return tick.tickCount() % count == 0 ? tick.delta() * count : NOT_DUE;
    }

    @Override
    public String toString() {
      return count == 1 ? "every tick" : "every " + count + " ticks";
    }
  }

  /** Is due when the elapsed time reaches a multiple of a length. */
  record Seconds(double length) implements Interval {
    public Seconds {
      if (!(length > 0 && length <= Double.MAX_VALUE)) {
        throw new IllegalArgumentException(
            "The interval is " + length + " seconds. Pass a finite time above 0 to everySeconds.");
      }
    }

    @Override
    public double delta(double elapsedBefore, Time tick) {
      double multiples = Math.floor(tick.elapsed() / length) - Math.floor(elapsedBefore / length);
      // More multiples than a double can count cover the whole tick.
      double delta =
          multiples <= Double.MAX_VALUE ? multiples * length : tick.elapsed() - elapsedBefore;
      return delta > 0 ? delta : NOT_DUE;
    }

    @Override
    public String toString() {
      return "every " + length + " seconds";
    }
  }
}
