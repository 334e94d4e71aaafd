package dev.colonnade.benchmarks.harness;

import dev.colonnade.benchmarks.suite.Side;
import dev.colonnade.benchmarks.suite.Suite;
import dev.colonnade.benchmarks.workload.Workload;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The side that a JVM measures. */
@State(Scope.Benchmark)
public class Subject {
  @Param("iterate")
  public String row = "";

  @Param("system")
  public String side = "";

  /** Bytes allocated ahead of the workload, to shift its arrays against the cache lines. */
  @Param("0")
  public int padding;

  byte[] spacer = {};

  @Setup
  public void pad() {
    spacer = new byte[padding];
  }

  /**
   * Rehearses, sets the workload up, then collects, which packs a peer's objects close together.
   */
  Workload create() {
    Side chosen = Suite.row(row).side(side);
    Rehearsal.run(Suite.rehearsal(row, side));
    Workload workload = chosen.factory().apply(chosen.entities());
    System.gc();
    return workload;
  }
}
