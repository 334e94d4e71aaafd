package dev.colonnade.predators.report;

import dev.colonnade.predators.model.Census;
import dev.colonnade.predators.sweep.Plan;
import dev.colonnade.predators.sweep.Result;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import javax.xml.stream.XMLStreamException;

/**
 * A map of where wolves and sheep coexist. A cell's colour is the share of its runs in which both
 * lived; if there is room, it also charts the populations of its first run.
 */
final class Plot {
  private static final String TITLE = "Where wolves and sheep coexist";
  private static final String SHEEP = "#1f5fa8";
  private static final String WOLVES = "#c2410c";
  private static final double LEFT = 90;
  private static final double TOP = 110;
  private static final double WIDTH = 900;
  private static final double HEIGHT = 480;

  private final Plan plan;
  private final Table table;
  private final Svg svg = new Svg(LEFT + WIDTH + 20, TOP + HEIGHT + 60, TITLE);
  private final int columns;
  private final int rows;
  private final double cellWidth;
  private final double cellHeight;
  private final boolean charts;

  private Plot(Plan plan, List<Result> results) throws XMLStreamException {
    this.plan = plan;
    table = new Table(plan, results);
    columns = table.columns.labels().size();
    rows = table.rows.labels().size();
    cellWidth = WIDTH / columns;
    cellHeight = HEIGHT / rows;
    charts = cellWidth >= 100 && cellHeight >= 48;
  }

  static String of(Plan plan, List<Result> results) {
    try {
      return new Plot(plan, results).draw();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("cannot draw the plot", e);
    }
  }

  private String draw() throws XMLStreamException {
    drawHeading();
    drawLegend();
    drawAxes();
    for (int column = 0; column < columns; column++) {
      for (int row = 0; row < rows; row++) {
        drawCell(table.cell(column, row), left(column), top(row));
      }
    }
    return svg.finish();
  }

  private void drawHeading() throws XMLStreamException {
    svg.text(LEFT, 36, TITLE, "font-size", 20, "font-weight", "bold");
    int runs = table.cell(0, 0).size();
    String pooled =
        table.pooled.isEmpty() ? "" : ", over all values of " + String.join(", ", table.pooled);
    String each = runs == 1 ? "one run" : runs + " runs";
    svg.text(LEFT, 60, "Each cell has " + each + " of " + plan.ticks() + " ticks" + pooled + ".");
  }

  private void drawLegend() throws XMLStreamException {
    double y = TOP - 18;
    svg.text(LEFT, y, "Both survive in no run");
    for (int step = 0; step <= 4; step++) {
      svg.rectangle(LEFT + 150 + step * 22, y - 12, 21, 15, shade(step / 4.0));
    }
    svg.text(LEFT + 267, y, "in every run");
    if (charts) {
      double right = LEFT + WIDTH;
      svg.text(right - 180, y, "The cell's first run, over time:", "text-anchor", "end");
      svg.line(SHEEP, right - 170, y - 4, right - 148, y - 4);
      svg.text(right - 142, y, "sheep");
      svg.line(WOLVES, right - 80, y - 4, right - 58, y - 4);
      svg.text(right - 52, y, "wolves");
    }
  }

  private void drawAxes() throws XMLStreamException {
    double bottom = TOP + HEIGHT;
    for (int column = 0; column < columns; column += (int) Math.ceil(60 / cellWidth)) {
      String label = table.columns.labels().get(column);
      svg.text(left(column) + cellWidth / 2, bottom + 18, label, "text-anchor", "middle");
    }
    for (int row = 0; row < rows; row += (int) Math.ceil(20 / cellHeight)) {
      String label = table.rows.labels().get(row);
      svg.text(LEFT - 8, top(row) + cellHeight / 2 + 4, label, "text-anchor", "end");
    }
    svg.text(LEFT + WIDTH / 2, bottom + 44, table.columns.title(), "text-anchor", "middle");
    String title = table.rows.title();
    svg.text(-TOP - HEIGHT / 2, 28, title, "text-anchor", "middle", "transform", "rotate(-90)");
  }

  private void drawCell(List<Result> runs, double x, double y) throws XMLStreamException {
    long coexisted = runs.stream().filter(Result::coexisted).count();
    String colour = shade((double) coexisted / runs.size());
    if (!charts) {
      // Overlapping a little leaves no seams.
      svg.rectangle(x, y, cellWidth + 0.5, cellHeight + 0.5, colour);
      return;
    }
    svg.rectangle(x + 2, y + 2, cellWidth - 4, cellHeight - 4, colour);
    drawChart(runs.get(0).history(), x, y);
    String share = coexisted + "/" + runs.size();
    svg.text(x + cellWidth - 7, y + 15, share, "text-anchor", "end", "font-size", 11);
  }

  /** Each chart runs from zero to its own peak. */
  private void drawChart(List<Census> history, double x, double y) throws XMLStreamException {
    int peak = history.stream().mapToInt(c -> Math.max(c.sheep(), c.wolves())).max().orElse(0);
    double scale = 1.0 / Math.max(1, peak);
    svg.text(x + 7, y + 15, "peak " + peak, "font-size", 11);
    svg.line(SHEEP, curve(history, census -> census.sheep() * scale, x, y));
    svg.line(WOLVES, curve(history, census -> census.wolves() * scale, x, y));
  }

  private double[] curve(List<Census> history, ToDoubleFunction<Census> level, double x, double y) {
    double[] points = new double[2 * history.size()];
    for (int i = 0; i < history.size(); i++) {
      points[2 * i] = x + 5 + (cellWidth - 10) * (i + 1) / history.size();
      points[2 * i + 1] =
          y + cellHeight - 6 - (cellHeight - 28) * level.applyAsDouble(history.get(i));
    }
    return points;
  }

  private double left(int column) {
    return LEFT + column * cellWidth;
  }

  private double top(int row) {
    return TOP + HEIGHT - (row + 1) * cellHeight;
  }

  /** From pale grey to green. */
  private static String shade(double share) {
    return String.format(
        Locale.ROOT,
        "#%02x%02x%02x",
        Math.round(242 - 82 * share),
        Math.round(241 - 24 * share),
        Math.round(238 - 68 * share));
  }
}
