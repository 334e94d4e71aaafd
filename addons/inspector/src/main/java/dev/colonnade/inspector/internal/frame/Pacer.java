package dev.colonnade.inspector.internal.frame;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Says how long a repeated read should wait, so that all of them together take a small share of the
 * world's thread, however large the world is and however many pages are open.
 */
public final class Pacer {
  private static final double SHARE_OF_SCHEDULES = 0.05;

  /** Keeps the page alive when the schedules take next to no time. */
  private static final double LEAST_SHARE_OF_CLOCK = 0.01;

  private static final long SHORTEST_WAIT = TimeUnit.MILLISECONDS.toNanos(200);
  private static final long LONGEST_WAIT = TimeUnit.SECONDS.toNanos(10);

  /** A wait grows by steps, since a new read becomes much cheaper once the JIT has compiled it. */
  private static final int MOST_GROWTH = 4;

  /** What a read last cost, and the share of the clock that it takes up until it is due again. */
  private record Claim(long cost, double share, long interval, long due) {}

  private final Map<String, Claim> claims = new HashMap<>();
  private double allowance = LEAST_SHARE_OF_CLOCK;

  /** Takes the share of the clock for which the schedules have lately run. */
  public void setLoad(double load) {
    allowance = Math.max(LEAST_SHARE_OF_CLOCK, SHARE_OF_SCHEDULES * Math.min(1, load));
  }

  /** {@return the nanoseconds to wait before repeating a read that began at a time} */
  public long waitAfter(String read, long began) {
    long now = System.nanoTime();
    claims.values().removeIf(claim -> now - claim.due > LONGEST_WAIT);
    Claim previous = claims.remove(read);
    // One slow turn says little: code is loaded in the first, and a collection can fall in any.
    long cost = previous == null ? 0 : Math.min(previous.cost, now - began);
    long most = previous == null ? 0 : Math.min(LONGEST_WAIT, MOST_GROWTH * previous.interval);
    long wait = Math.max(SHORTEST_WAIT, Math.min(most, (long) (cost / share(now))));
    claims.put(read, new Claim(now - began, (double) cost / wait, wait, now + wait));
    return wait;
  }

  /** {@return what the others leave, but at least an equal part} They get less at their turn. */
  private double share(long now) {
    double free = allowance;
    int readers = 1;
    for (Claim claim : claims.values()) {
      if (now - claim.due < SHORTEST_WAIT) {
        free -= claim.share;
        readers++;
      }
    }
    return Math.max(free, allowance / readers);
  }
}
