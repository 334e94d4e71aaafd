package dev.colonnade.benchmarks.inspector;

import java.util.concurrent.TimeUnit;

/** Paces a loop at 60 frames a second. A late frame is not made up for. */
final class Frames {
  private static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / 60;

  private long due = System.nanoTime();

  void awaitNext() throws InterruptedException {
    long now = System.nanoTime();
    due = now + Math.max(0, due + FRAME_NANOS - now);
    TimeUnit.NANOSECONDS.sleep(due - now);
  }
}
