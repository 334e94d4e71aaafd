package dev.colonnade.benchmarks.report;

import dev.colonnade.benchmarks.result.RowResult;
import dev.colonnade.benchmarks.result.Samples;
import dev.colonnade.benchmarks.suite.Library;
import dev.colonnade.benchmarks.suite.Metric;
import dev.colonnade.benchmarks.suite.Row;
import dev.colonnade.benchmarks.suite.Side;
import java.util.ArrayList;
import java.util.List;

/** A side with its samples. */
record Figure(Row row, Side side, Samples samples) {
  /** Returns the figures of those sides of a row that were measured. */
  static List<Figure> of(Row row, RowResult result) {
    List<Figure> figures = new ArrayList<>();
    for (Side side : row.sides()) {
      Samples samples = result.sides().get(side.id());
      if (samples != null) {
        figures.add(new Figure(row, side, samples));
      }
    }
    return figures;
  }

  double perEntity() {
    return samples.mean() / side.entities();
  }

  boolean isOurs() {
    return side.library() == Library.COLONNADE;
  }

  boolean isMeanTime() {
    return row.metric() == Metric.ROUND_TRIP || row.metric() == Metric.STEP;
  }

  String cost() {
    return row.metric() == Metric.MEMORY
        ? Numbers.rounded(perEntity()) + " B"
        : Numbers.time(samples.mean(), samples.error());
  }

  /** Returns the bytes allocated per operation, and per entity. */
  String garbage() {
    return row.metric() == Metric.MEMORY
        ? ""
        : Numbers.garbage(samples.garbage(), samples.garbage() / side.entities());
  }

  boolean allocatesPerEntity() {
    return samples.garbage() > side.garbageAllowance();
  }

  Verdict garbageVerdict() {
    return side.mayAllocate() || !isOurs() ? Verdict.REPORTED : Verdict.of(!allocatesPerEntity());
  }
}
