package dev.colonnade.benchmarks.harness;

import dev.colonnade.benchmarks.workload.Footprint;
import dev.colonnade.benchmarks.workload.Workload;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Figures other than a time. Each iteration reads one from a fresh workload. */
@BenchmarkMode(Mode.SingleShotTime)
@Fork(1)
public class Gauges {
  /** Carries the figure out of the forked JVM. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Dial {
    public long reading;
  }

  @Benchmark
  public void memory(Subject subject, Dial dial) {
    try (Workload workload = subject.create()) {
      workload.step();
      dial.reading = Footprint.of(workload.storage());
    }
  }
}
