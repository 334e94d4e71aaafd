package dev.colonnade.predators.report;

import dev.colonnade.predators.sweep.Plan;
import dev.colonnade.predators.sweep.Result;
import dev.colonnade.predators.sweep.Variation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * Results in the plot's cells. The first parameter with several values goes across, the second goes
 * up, and each cell pools the seeds and any further parameters.
 */
final class Table {
  /** An edge of the table. One without a parameter has a single, empty label. */
  record Side(String title, List<String> labels) {}

  final Side columns;
  final Side rows;
  final List<String> pooled = new ArrayList<>();
  private final List<Result> results;

  Table(Plan plan, List<Result> results) {
    this.results = results;
    List<Variation> varied = plan.variations().stream().filter(v -> v.values().size() > 1).toList();
    columns = side(varied, 0);
    rows = side(varied, 1);
    varied.stream().skip(2).forEach(variation -> pooled.add(variation.parameter().label()));
  }

  /** In the plan's order, the runs of a cell are adjacent. */
  List<Result> cell(int column, int row) {
    int size = results.size() / columns.labels().size() / rows.labels().size();
    int from = (column * rows.labels().size() + row) * size;
    return results.subList(from, from + size);
  }

  private static Side side(List<Variation> varied, int index) {
    if (index >= varied.size()) {
      return new Side("", List.of(""));
    }
    Variation variation = varied.get(index);
    return new Side(
        variation.parameter().label() + ": " + variation.parameter().meaning(),
        variation.values().stream().map(BigDecimal::toPlainString).toList());
  }
}
