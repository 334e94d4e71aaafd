package dev.colonnade.benchmarks.report;

import dev.colonnade.benchmarks.result.RowResult;
import dev.colonnade.benchmarks.suite.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** All that was measured on one JDK, in the order of the suite. */
record Section(int jdk, List<RowResult> results, List<Figure> figures, List<Line> lines) {
  /** Returns a section for each JDK, oldest first. */
  static List<Section> of(List<Row> rows, List<RowResult> results) {
    return new TreeSet<>(results.stream().map(RowResult::jdk).toList())
        .stream().map(jdk -> on(jdk, rows, results)).toList();
  }

  private static Section on(int jdk, List<Row> rows, List<RowResult> results) {
    Section section = new Section(jdk, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Row row : rows) {
      for (RowResult result : results) {
        if (result.jdk() == jdk && result.row().equals(row.id())) {
          List<Figure> figures = Figure.of(row, result);
          section.results.add(result);
          section.figures.addAll(figures);
          Line.of(row, figures, jdk).stream().filter(Line::isComplete).forEach(section.lines::add);
        }
      }
    }
    return section;
  }

  List<Line> withPeers() {
    return lines.stream().filter(Line::isWithPeers).toList();
  }

  List<Line> withBaselines() {
    return lines.stream().filter(line -> !line.isWithPeers()).toList();
  }
}
