package dev.colonnade.benchmarks.report;

import dev.colonnade.benchmarks.result.RowResult;
import dev.colonnade.benchmarks.suite.Library;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the tables. */
final class MarkdownPage {
  private static final List<Library> PEERS =
      Arrays.stream(Library.values()).filter(Library::isPeer).toList();

  static final String HEADING = "## Figures\n";

  private static final String INTRODUCTION =
      HEADING
          + """

          Written by `benchmarks/run`. Rows have 100,000 entities unless they say otherwise. A time is
          the mean of one whole operation, with its 95% confidence interval. A ratio compares the cost
          per entity with that of the best peer, or of the baseline, in the same run. Garbage is the
          bytes that Colonnade allocates per operation / per entity.
          """;

  private final StringBuilder text = new StringBuilder(INTRODUCTION);

  void image(String file) {
    text.append("\n![Time per entity, beside the peers](").append(file).append(")\n");
  }

  void section(Section section) {
    text.append("\n### JDK ").append(section.jdk()).append("\n\n");
    text.append("- JVM: ").append(distinct(section, RowResult::jvm)).append('\n');
    text.append("- Hardware: ").append(distinct(section, RowResult::machine)).append('\n');
    text.append("- Measured: ").append(distinct(section, RowResult::date)).append('\n');
    tally("Targets met", section.lines().stream().map(Line::verdict).toList());
    List<Figure> timed =
        section.figures().stream().filter(each -> each.isOurs() && each.isMeanTime()).toList();
    List<Figure> allocating = timed.stream().filter(Figure::allocatesPerEntity).toList();
    text.append(
        "- Sides with no garbage per entity: %s of %s\n"
            .formatted(timed.size() - allocating.size(), timed.size()));
    comparisons(
        "Beside the peers",
        PEERS.stream().map(Library::title).toList(),
        section.withPeers(),
        line -> PEERS.stream().map(peer -> peerCost(line, peer)).toList());
    comparisons(
        "Beside a baseline",
        List.of("Baseline", "Its time"),
        section.withBaselines(),
        line -> List.of(code(line.best().side().id()), line.best().cost()));
    garbage(allocating);
  }

  private static String distinct(Section section, Function<RowResult, String> property) {
    return section.results().stream().map(property).distinct().collect(Collectors.joining("; "));
  }

  private void tally(String title, List<Verdict> verdicts) {
    int met = Collections.frequency(verdicts, Verdict.MET);
    int judged = met + Collections.frequency(verdicts, Verdict.MISSED);
    text.append("- %s: %s of %s\n".formatted(title, met, judged));
  }

  private static String peerCost(Line line, Library peer) {
    return line.baselines().stream()
        .filter(figure -> figure.side().library() == peer)
        .map(Figure::cost)
        .collect(Collectors.joining());
  }

  private void comparisons(
      String title, List<String> others, List<Line> lines, Function<Line, List<String>> cells) {
    List<String> header = new ArrayList<>(List.of("Row", "Workload", "Colonnade"));
    header.addAll(others);
    header.addAll(List.of("Ratio", "Target", "Result", "Garbage"));
    List<List<String>> body = new ArrayList<>();
    for (Line line : lines) {
      Figure ours = line.ours();
      List<String> row =
          new ArrayList<>(List.of(code(ours.row().id()), line.comparison().title(), ours.cost()));
      row.addAll(cells.apply(line));
      row.addAll(List.of(line.ratio(), line.target(), line.verdict().text(), ours.garbage()));
      body.add(row);
    }
    table(title, header, body);
  }

  private void garbage(List<Figure> figures) {
    table(
        "Sides that allocate per entity",
        List.of("Row", "Side", "Garbage", "Result"),
        figures.stream()
            .map(
                figure ->
                    List.of(
                        code(figure.row().id()),
                        code(figure.side().id()),
                        figure.garbage(),
                        figure.garbageVerdict().text()))
            .toList());
  }

  private void table(String title, List<String> header, List<List<String>> body) {
    if (!body.isEmpty()) {
      text.append("\n#### ").append(title).append("\n\n");
      tableRow(header);
      tableRow(Collections.nCopies(header.size(), "---"));
      body.forEach(this::tableRow);
    }
  }

  private void tableRow(List<String> cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  private static String code(String name) {
    return "`" + name + "`";
  }

  String text() {
    return text.toString();
  }
}
