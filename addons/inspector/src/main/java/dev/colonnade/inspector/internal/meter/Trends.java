package dev.colonnade.inspector.internal.meter;

import dev.colonnade.CommandStats;
import dev.colonnade.TableInfo;
import dev.colonnade.World;
import dev.colonnade.inspector.internal.frame.Pacer;
import dev.colonnade.inspector.internal.http.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The world's size and its command counters for each half-second of the last five minutes. */
public final class Trends {
  private static final int POINTS = 600;
  private static final long NANOS_APART = TimeUnit.MILLISECONDS.toNanos(500);

  record Point(
      double seconds,
      int entities,
      @Nullable Long tableBytes,
      @Nullable Long heapBytes,
      double commands,
      long skipped,
      long rejected,
      long overflowed) {}

  /** The points that a page has not seen. */
  public record Points(long next, List<Point> points) {}

  private final World world;
  private final Pacer pacer;
  private final Point[] points = new Point[POINTS];
  private final long start = System.nanoTime();
  private long count;
  private long lastPointAt = start;
  private long tablesDueAt = start;
  private long tableBytes;

  // Sums since the last point.
  private long busyNanos;
  private long commands;
  private long skipped;
  private long rejected;
  private long overflowed;
  private int tickingFrames;

  Trends(World world, Pacer pacer) {
    this.world = world;
    this.pacer = pacer;
  }

  void addRun(RunLog log) {
    CommandStats stats = log.lastStats();
    busyNanos += log.lastNanos();
    commands += log.lastCommands();
    skipped += stats.skippedCount();
    rejected += stats.rejectedCount();
    overflowed += stats.overflowCount();
  }

  void endFrame(long now, boolean ticked, boolean watched) {
    tickingFrames += ticked ? 1 : 0;
    if (now - lastPointAt >= NANOS_APART) {
      addPoint(now, watched);
    }
  }

  public Points since(Request request) {
    List<Point> fresh = new ArrayList<>();
    for (long i = Math.max(request.number("after", 0), count - POINTS); i < count; i++) {
      fresh.add(points[(int) (i % POINTS)]);
    }
    return new Points(count, fresh);
  }

  private void addPoint(long now, boolean watched) {
    pacer.setLoad((double) busyNanos / (now - lastPointAt));
    Runtime jvm = Runtime.getRuntime();
    points[(int) (count++ % POINTS)] =
        new Point(
            (now - start) / 1e9,
            world.entityCount(),
            watched ? tableBytes(now) : null,
            watched ? jvm.totalMemory() - jvm.freeMemory() : null,
            (double) commands / Math.max(1, tickingFrames),
            skipped,
            rejected,
            overflowed);
    lastPointAt = now;
    busyNanos = commands = skipped = rejected = overflowed = 0;
    tickingFrames = 0;
  }

  /** Listing thousands of tables takes milliseconds, so it is paced like a read. */
  private long tableBytes(long now) {
    if (now - tablesDueAt >= 0) {
      tableBytes = 0;
      for (TableInfo table : world.tables()) {
        tableBytes += table.bytes();
      }
      tablesDueAt = now + pacer.waitAfter("memory", now);
    }
    return tableBytes;
  }
}
