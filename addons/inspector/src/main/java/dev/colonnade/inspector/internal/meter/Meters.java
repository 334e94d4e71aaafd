package dev.colonnade.inspector.internal.meter;

import dev.colonnade.Schedule;
import dev.colonnade.World;
import dev.colonnade.inspector.internal.frame.Pacer;
import dev.colonnade.inspector.internal.http.Refusal;
import dev.colonnade.inspector.internal.http.Request;
import java.util.Collection;

/** Reads the schedules' figures in each frame, with no garbage. */
public final class Meters {
  public final Trends trends;
  private final World world;
  private final RunLog[] logs;
  private long lastTick;

  public Meters(World world, Collection<Schedule> schedules, Pacer pacer) {
    this.world = world;
    logs = schedules.stream().map(RunLog::new).toArray(RunLog[]::new);
    trends = new Trends(world, pacer);
    lastTick = world.time().tickCount();
  }

  public void sample(long now, boolean watched) {
    long tick = world.time().tickCount();
    boolean anyRan = false;
    for (RunLog log : logs) {
      if (log.sample(tick)) {
        anyRan = true;
        trends.addRun(log);
      }
    }
    trends.endFrame(now, anyRan && tick != lastTick, watched);
    lastTick = tick;
  }

  /** {@return the log of the schedule that a request names} */
  public RunLog log(Request request) {
    long index = request.number("schedule", 0);
    if (index >= logs.length) {
      throw Refusal.badInput(
          "The inspector has no such schedule. Pass it to watch(name, schedule).");
    }
    return logs[(int) index];
  }
}
