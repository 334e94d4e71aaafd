package dev.colonnade.internal.schedule.time;

import dev.colonnade.Schedule.Timing;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.RandomAccess;

/** The entries of a {@link Stopwatch} that users see, as a list that they cannot change. */
public final class Timings extends AbstractList<Timing> implements RandomAccess {
  private final Stopwatch stopwatch;
  private final List<View> views = new ArrayList<>();

  public Timings(Stopwatch stopwatch) {
    this.stopwatch = stopwatch;
  }

  /** {@return a new entry of the stopwatch, which is now the last in this list} */
  public int newEntry(String name, Timing.Kind kind) {
    int entry = stopwatch.newEntry();
    views.add(new View(name, kind, 0, stopwatch, entry));
    return entry;
  }

  /** Gives the last entry, which is a system's, its stage. */
  public void setLastStage(int stage) {
    View last = views.remove(views.size() - 1);
    views.add(new View(last.name, last.kind, stage, stopwatch, last.entry));
  }

  @Override
  public Timing get(int index) {
    return views.get(index);
  }

  @Override
  public int size() {
    return views.size();
  }

  private record View(String name, Kind kind, int stage, Stopwatch stopwatch, int entry)
      implements Timing {
    @Override
    public long nanos() {
      return stopwatch.lastNanos(entry);
    }

    @Override
    public long rows() {
      return stopwatch.lastRows(entry);
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT, "Timing[name=%s, kind=%s, nanos=%d, rows=%d]", name, kind, nanos(), rows());
    }
  }
}
