package dev.colonnade.tests.model.lockstep;

import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import java.util.stream.LongStream;

/** The groups of the schedules, in listed order. Each has a condition, and may have an interval. */
public enum Part {
  EARLY(null, 0, 0),
  GUARDS(EARLY, 2, 0),
  MOVERS(EARLY, 0, 0),
  PARALLEL(null, 0, 3),
  FENCE(null, 0, 5),
  ANYONE(null, 1, 0),
  LATE(null, 3, 0),
  MARKED(LATE, 0, 0),
  HUNTERS(LATE, 0, 0),
  LONERS(LATE, 0, 0);

  /** The part that this lies in, or null. */
  final Part parent;

  private final int ticks;
  private final int eighths;

  Part(Part parent, int ticks, int eighths) {
    this.parent = parent;
    this.ticks = ticks;
    this.eighths = eighths;
  }

  SystemTask withInterval(SystemTask task) {
    if (ticks > 0) {
      return task.every(ticks);
    }
    return eighths > 0 ? task.everySeconds(eighths / 8.0) : task;
  }

  /** The time that this part's interval shows its systems in a tick, or null if it is not due. */
  Time timeIn(Time tick) {
    if (ticks > 0) {
      return tick.tickCount() % ticks == 0 ? withDelta(tick, tick.delta() * ticks) : null;
    }
    if (eighths > 0) {
      long now = (long) (tick.elapsed() * 8);
      long passed =
          LongStream.rangeClosed(now - (long) (tick.delta() * 8) + 1, now)
              .filter(moment -> moment % eighths == 0)
              .count();
      return passed > 0 ? withDelta(tick, (float) (passed * eighths) / 8) : null;
    }
    return tick;
  }

  private static Time withDelta(Time tick, float delta) {
    return new Time(delta, tick.elapsed(), tick.tickCount());
  }
}
