package dev.colonnade.benchmarks.harness;

import dev.colonnade.benchmarks.result.Fork;
import dev.colonnade.benchmarks.result.Machine;
import dev.colonnade.benchmarks.result.RowResult;
import dev.colonnade.benchmarks.result.Samples;
import dev.colonnade.benchmarks.suite.Effort;
import dev.colonnade.benchmarks.suite.Metric;
import dev.colonnade.benchmarks.suite.Row;
import dev.colonnade.benchmarks.suite.Side;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Measures the sides of a row. They take turns, one JVM at a time, so that a slow spell of the
 * machine falls on all of them, and the JVMs of one turn have the same padding.
 *
 * @param scaling turns a side's own effort into the one to spend
 */
public record RowRunner(Jvm jvm, UnaryOperator<Effort> scaling) {
  /** Not a multiple of a cache line, so that each turn starts at another offset in one. */
  private static final int PADDING_STEP = 1048;

  private static final String GARBAGE = "gc.alloc.rate.norm";

  /** Measures the given sides of a row. A failure's message holds JMH's output. */
  public RowResult run(Row row, List<Side> sides) throws RunnerException {
    Map<String, Samples> samples = new LinkedHashMap<>();
    BenchmarkParams params = null;
    int turns = sides.stream().mapToInt(side -> effort(side).forks()).max().orElseThrow();
    for (int turn = 0; turn < turns; turn++) {
      for (Side side : sides) {
        if (turn < effort(side).forks()) {
          RunResult result = fork(options(row, side, turn));
          samples.merge(side.id(), new Samples(List.of(read(result, row))), Samples::plus);
          params = result.getParams();
        }
      }
    }
    Objects.requireNonNull(params);
    return new RowResult(
        row.id(),
        Integer.parseInt(params.getJdkVersion().replaceFirst("\\D.*", "")),
        String.join(" ", params.getVmName(), params.getVmVersion(), String.join(" ", jvm.options()))
            .strip(),
        Machine.describe(),
        LocalDate.now(ZoneOffset.UTC).toString(),
        samples);
  }

  private Effort effort(Side side) {
    return scaling.apply(side.effort());
  }

  private Options options(Row row, Side side, int turn) {
    Effort effort = effort(side);
    return new OptionsBuilder()
        .include(Pattern.quote(benchmark(row.metric())) + "$")
        .param("row", row.id())
        .param("side", side.id())
        .param("padding", Integer.toString(turn * PADDING_STEP))
        .forks(1)
        .warmupIterations(effort.warmups())
        .warmupTime(TimeValue.milliseconds(effort.millis()))
        .measurementIterations(effort.iterations())
        .measurementTime(TimeValue.milliseconds(effort.millis()))
        .addProfiler(GCProfiler.class)
        .jvm(jvm.executable().toString())
        .jvmArgs(jvmOptions(row, side))
        .shouldFailOnError(true)
        .build();
  }

  private static String benchmark(Metric metric) {
    return switch (metric) {
      case ROUND_TRIP -> Timing.class.getName() + ".roundTrip";
      case STEP -> Timing.class.getName() + ".step";
      case MEMORY -> Gauges.class.getName() + ".memory";
    };
  }

  /**
   * A heap is touched in advance, so that garbage costs no page faults, unless it is large and
   * idle.
   */
  private String[] jvmOptions(Row row, Side side) {
    int gigabytes = side.entities() > 1_000_000 ? 6 : side.entities() > 100_000 ? 2 : 1;
    List<String> options = new ArrayList<>();
    options.add("-Xms" + gigabytes + "g");
    options.add("-Xmx" + gigabytes + "g");
    if (side.mayAllocate() || gigabytes == 1) {
      options.add("-XX:+AlwaysPreTouch");
    }
    options.addAll(row.jvmOptions());
    options.addAll(jvm.options());
    return options.toArray(String[]::new);
  }

  private static RunResult fork(Options options) throws RunnerException {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(log, true, StandardCharsets.UTF_8);
    try {
      return new Runner(options, OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL))
          .runSingle();
    } catch (RunnerException e) {
      throw new RunnerException(log.toString(StandardCharsets.UTF_8) + e.getMessage(), e);
    }
  }

  private static Fork read(RunResult result, Row row) throws RunnerException {
    Collection<IterationResult> iterations = result.getAggregatedResult().getIterationResults();
    boolean isGauge = row.metric() == Metric.MEMORY;
    return new Fork(
        iterations.stream()
            .map(each -> isGauge ? secondary(each, "reading") : each.getPrimaryResult().getScore())
            .toList(),
        garbage(iterations));
  }

  /** JMH gives no figure if the JVM's count did not rise. That is unknown, rather than none. */
  static List<Double> garbage(Collection<IterationResult> iterations) throws RunnerException {
    List<Double> figures =
        iterations.stream()
            .filter(each -> each.getSecondaryResults().containsKey(GARBAGE))
            .map(each -> secondary(each, GARBAGE))
            .toList();
    if (figures.isEmpty()) {
      throw new RunnerException("JMH measured no allocation. Run the row again, on a HotSpot JVM.");
    }
    return figures;
  }

  private static double secondary(IterationResult iteration, String name) {
    return Objects.requireNonNull(iteration.getSecondaryResults().get(name), name).getScore();
  }
}
