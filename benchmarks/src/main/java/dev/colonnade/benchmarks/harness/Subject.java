package dev.colonnade.benchmarks.harness;

import dev.colonnade.benchmarks.suite.Side;
import dev.colonnade.benchmarks.suite.Suite;
import dev.colonnade.benchmarks.workload.Workload;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The side that a JVM measures. Each JVM has one, so the calls into it are inlined. */
@State(Scope.Benchmark)
public class Subject {
  @Param("iterate-100k")
  public String row = "";

  @Param("foreach")
  public String side = "";

  /** Bytes allocated ahead of the workload, to shift its arrays against the cache lines. */
  @Param("0")
  public int padding;

  byte[] spacer = {};

  @Setup
  public void pad() {
    spacer = new byte[padding];
  }

  /** Sets the workload up, then collects, which packs a peer's objects close together. */
  Workload create() {
    Side chosen = Suite.row(row).side(side);
    Workload workload = chosen.factory().apply(chosen.entities());
    System.gc();
    return workload;
  }
}
