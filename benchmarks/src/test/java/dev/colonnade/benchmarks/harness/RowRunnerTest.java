package dev.colonnade.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.runner.RunnerException;

class RowRunnerTest {
  @Test
  void anIterationWithNoAllocationFigureIsNotCountedAsZero() throws RunnerException {
    assertThat(RowRunner.garbage(List.of(allocating(24), timed(), allocating(48))))
        .containsExactly(24.0, 48.0);
  }

  @Test
  void aJvmWithNoAllocationFigureFailsItsRow() {
    assertThatThrownBy(() -> RowRunner.garbage(List.of(timed(), timed())))
        .isInstanceOf(RunnerException.class)
        .hasMessageContaining("no allocation");
  }

  private static IterationResult timed() {
    IterationResult iteration = new IterationResult(null, null, null);
    iteration.addResult(
        new AverageTimeResult(ResultRole.PRIMARY, "step", 1, 1_000, TimeUnit.NANOSECONDS));
    return iteration;
  }

  private static IterationResult allocating(double bytes) {
    IterationResult iteration = timed();
    iteration.addResult(
        new ScalarResult("gc.alloc.rate.norm", bytes, "B/op", AggregationPolicy.AVG));
    return iteration;
  }
}
