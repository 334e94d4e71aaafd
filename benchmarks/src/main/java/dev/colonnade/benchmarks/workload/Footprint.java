package dev.colonnade.benchmarks.workload;

import org.openjdk.jol.info.GraphStats;

/** Weighs objects with JOL. Memory outside the heap is not seen. */
public final class Footprint {
  static {
    // Without this, JOL cannot find the fields of records and lambdas.
    System.setProperty("jol.magicFieldOffset", "true");
    System.setProperty("jol.skipHotspotSAAttach", "true");
    System.setProperty("jol.skipDynamicAttach", "true");
  }

  private Footprint() {}

  /** Returns the bytes of everything that the roots reach, each object counted once. */
  public static long of(Object... roots) {
    return GraphStats.parseInstance(roots).totalSize();
  }
}
