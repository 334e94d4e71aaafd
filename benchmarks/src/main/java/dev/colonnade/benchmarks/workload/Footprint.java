package dev.colonnade.benchmarks.workload;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.openjdk.jol.info.GraphStats;
import org.openjdk.jol.vm.VM;

/** Weighs objects with JOL. Memory outside the heap is not seen. */
public final class Footprint {
  static {
    // Without this, JOL cannot find the fields of records and lambdas.
    System.setProperty("jol.magicFieldOffset", "true");
    System.setProperty("jol.skipHotspotSAAttach", "true");
    System.setProperty("jol.skipDynamicAttach", "true");
    startWithoutWarnings();
  }

  private Footprint() {}

  /** JOL has no switch for the warnings that it prints about the agents skipped above. */
  private static void startWithoutWarnings() {
    PrintStream console = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    try {
      VM.current();
    } finally {
      System.setOut(console);
    }
  }

  /** Returns the bytes of everything that the roots reach, each object counted once. */
  public static long of(Object... roots) {
    return GraphStats.parseInstance(roots).totalSize();
  }
}
