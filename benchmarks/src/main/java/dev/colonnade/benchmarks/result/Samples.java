package dev.colonnade.benchmarks.result;

import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/** Everything measured of one side. */
public record Samples(List<Fork> forks) {
  private static final double CONFIDENCE = 0.95;

  public Samples plus(Samples more) {
    return new Samples(Stream.concat(forks.stream(), more.forks.stream()).toList());
  }

  public double mean() {
    return statistics(scores()).getMean();
  }

  /**
   * Returns half the 95% confidence interval of the mean, or NaN with under three samples. The
   * iterations of one JVM share its luck, so with three JVMs or more each counts as one sample.
   */
  public double error() {
    Stream<Double> samples =
        forks.size() < 3
            ? scores()
            : forks.stream().map(fork -> statistics(fork.scores().stream()).getMean());
    return statistics(samples).getMeanErrorAt(CONFIDENCE);
  }

  /** Returns the mean bytes allocated per operation. */
  public double garbage() {
    return statistics(forks.stream().flatMap(fork -> fork.garbage().stream())).getMean();
  }

  private Stream<Double> scores() {
    return forks.stream().flatMap(fork -> fork.scores().stream());
  }

  private static ListStatistics statistics(Stream<Double> values) {
    return new ListStatistics(values.mapToDouble(Double::doubleValue).toArray());
  }
}
