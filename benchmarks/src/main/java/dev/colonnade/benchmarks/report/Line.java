package dev.colonnade.benchmarks.report;

import dev.colonnade.benchmarks.suite.Comparison;
import dev.colonnade.benchmarks.suite.Row;
import dev.colonnade.benchmarks.suite.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A comparison with those of its sides that were measured in one run. */
record Line(Comparison comparison, int jdk, Figure ours, List<Figure> baselines) {
  static List<Line> of(Row row, List<Figure> figures, int jdk) {
    List<Line> lines = new ArrayList<>();
    for (Comparison comparison : row.comparisons()) {
      List<Figure> baselines =
          figures.stream().filter(figure -> comparison.hasBaseline(figure.side())).toList();
      if (!baselines.isEmpty()) {
        figures.stream()
            .filter(figure -> figure.side().id().equals(comparison.subject()))
            .forEach(ours -> lines.add(new Line(comparison, jdk, ours, baselines)));
      }
    }
    return lines;
  }

  boolean isComplete() {
    return baselines.size() == ours.row().sides().stream().filter(comparison::hasBaseline).count();
  }

  boolean isWithPeers() {
    return best().side().library().isPeer();
  }

  Figure best() {
    return baselines.stream().min(Comparator.comparingDouble(Figure::perEntity)).orElseThrow();
  }

  private Target targetOnItsJdk() {
    return isWithPeers() ? comparison.target().overPeersOn(jdk) : comparison.target();
  }

  private double figure() {
    return comparison.target().figure(ours.perEntity(), best().perEntity());
  }

  Verdict verdict() {
    Target target = targetOnItsJdk();
    return target.hasLimit() ? Verdict.of(target.isMetBy(figure())) : Verdict.REPORTED;
  }

  String ratio() {
    return switch (comparison.target().kind()) {
      case COST -> Numbers.rounded(figure()) + "x the time";
      case SPEED -> Numbers.rounded(figure()) + "x as fast";
      case BYTES -> Numbers.rounded(ours.perEntity() / best().perEntity()) + "x the size";
    };
  }

  String target() {
    Target target = targetOnItsJdk();
    if (!target.hasLimit()) {
      return "";
    }
    String limit = Numbers.exact(target.limit());
    return switch (target.kind()) {
      case COST -> "≤ " + limit + "x";
      case SPEED -> "≥ " + limit + "x";
      case BYTES -> "≤ " + limit + " B";
    };
  }
}
