package dev.colonnade.benchmarks.report;

import dev.colonnade.benchmarks.result.RowResult;
import dev.colonnade.benchmarks.suite.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Presents results. */
public final class Report {
  private static final String CHART = "images/benchmarks.png";
  private static final String PAGE = "performance.md";

  private Report() {}

  /**
   * Writes the tables, and the chart of the oldest JDK, into a folder, and returns the page's path.
   * What the page says before its figures is kept.
   */
  public static Path write(List<Row> rows, List<RowResult> results, Path folder)
      throws IOException {
    List<Section> sections =
        Section.of(rows, results).stream().filter(each -> !each.results().isEmpty()).toList();
    if (sections.isEmpty()) {
      throw new IOException("There are no results to report. Run a row first.");
    }
    MarkdownPage page = new MarkdownPage();
    PeerChart chart = new PeerChart(sections.get(0));
    if (!chart.isEmpty()) {
      page.image(CHART);
    }
    sections.forEach(page::section);
    Path file = folder.resolve(PAGE);
    String earlier = Files.exists(file) ? Files.readString(file) : "";
    int figures = earlier.indexOf(MarkdownPage.HEADING);
    Files.writeString(file, (figures < 0 ? earlier : earlier.substring(0, figures)) + page.text());
    if (!chart.isEmpty()) {
      Files.createDirectories(folder.resolve(CHART).getParent());
      chart.write(folder.resolve(CHART));
    }
    return file;
  }

  /** Returns one row's figures for a console, each against the best baseline measured. */
  public static String summary(Row row, RowResult result) {
    StringBuilder text = new StringBuilder();
    List<Figure> figures = Figure.of(row, result);
    for (Figure figure : figures) {
      text.append(
          "  %-16s %20s %10s per entity   %s %s\n"
              .formatted(
                  figure.side().id(),
                  figure.cost(),
                  Numbers.rounded(figure.perEntity()),
                  figure.garbage().isEmpty() ? "" : "garbage " + figure.garbage(),
                  figure.garbageVerdict().text()));
    }
    for (Line line : Line.of(row, figures, result.jdk())) {
      text.append(
          "  %s against %s: %s  %s %s\n"
              .formatted(
                  line.ours().side().id(),
                  line.best().side().id(),
                  line.ratio(),
                  line.target(),
                  line.verdict().text()));
    }
    // Not every console can show more than ASCII.
    return text.toString()
        .replace("±", "+-")
        .replace("µ", "u")
        .replace("≤", "<=")
        .replace("≥", ">=");
  }
}
