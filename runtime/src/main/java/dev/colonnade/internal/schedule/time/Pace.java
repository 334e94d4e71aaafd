package dev.colonnade.internal.schedule.time;

import dev.colonnade.Time;
import org.jspecify.annotations.Nullable;

/** An interval in one schedule, and the time that the systems inside it see. */
public final class Pace {
  /** The name of the task that has the interval. */
  public final String owner;

  public final Interval interval;
  private final Progress progress;
  private float delta;
  private @Nullable Time time;

  public Pace(String owner, Interval interval, Progress progress) {
    this.owner = owner;
    this.interval = interval;
    this.progress = progress;
  }

  /** {@return whether the interval is due in this run} If so, {@link #time} is now this run's. */
  public boolean begin() {
    double covered = interval.delta(progress.elapsedBefore, progress.time);
    if (covered == Interval.NOT_DUE) {
      return false;
    }
    delta = (float) Math.min(covered, Float.MAX_VALUE);
    time = null;
    return true;
  }

  /** {@return the time, which is made only if a system asks} Threads that race make equal ones. */
  public Time time() {
    Time known = time;
    if (known == null) {
      known = new Time(delta, progress.time.elapsed(), progress.time.tickCount());
      time = known;
    }
    return known;
  }
}
