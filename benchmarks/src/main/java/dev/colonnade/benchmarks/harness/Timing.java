package dev.colonnade.benchmarks.harness;

import dev.colonnade.benchmarks.workload.Workload;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Mean times. Every workload leaves its result on the heap, so none can be optimised away. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class Timing {
  /** A workload that lasts as long as its JVM. */
  @State(Scope.Benchmark)
  @SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
  public static class Running {
    Workload workload;

    @Setup
    public void create(Subject subject) {
      workload = subject.create();
    }

    @TearDown
    public void close() {
      workload.close();
    }
  }

  /** The same, undone after each step. Steps take a millisecond or so, which hides the timer. */
  @State(Scope.Benchmark)
  public static class Undone extends Running {
    @TearDown(Level.Invocation)
    public void undo() {
      workload.undo();
    }
  }

  @Benchmark
  public void roundTrip(Running running) {
    running.workload.step();
    running.workload.undo();
  }

  @Benchmark
  public void step(Undone undone) {
    undone.workload.step();
  }
}
