package dev.colonnade.examples;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** What a run of ticks cost. The bytes are those that the calling thread allocated. */
record TickCost(double medianMillis, double worstMillis, long meanBytes) {
  static TickCost measure(int ticks, Runnable tick) {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    long[] nanos = new long[ticks];
    long bytesBefore = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < ticks; i++) {
      long start = System.nanoTime();
      tick.run();
      nanos[i] = System.nanoTime() - start;
    }
    long bytes = threads.getCurrentThreadAllocatedBytes() - bytesBefore;
    Arrays.sort(nanos);
    return new TickCost(nanos[ticks / 2] / 1e6, nanos[ticks - 1] / 1e6, bytes / ticks);
  }
}
