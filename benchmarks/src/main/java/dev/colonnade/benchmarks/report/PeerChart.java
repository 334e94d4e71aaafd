package dev.colonnade.benchmarks.report;

import dev.colonnade.benchmarks.result.RowResult;
import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.CategoryDataset;
import org.jfree.data.category.DefaultCategoryDataset;

/** Draws the time per entity of every line that has a target against the peers. */
final class PeerChart {
  private static final int[] COLOURS = {0xD55E00, 0x0072B2, 0x56B4E9, 0x999999, 0x009E73};
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);

  private final RowResult run;
  private final DefaultCategoryDataset times = new DefaultCategoryDataset();

  PeerChart(Section section) {
    run = section.results().get(0);
    for (Line line : section.withPeers()) {
      if (line.ours().isMeanTime() && line.comparison().target().hasLimit()) {
        add(line, List.of(line.ours()));
        add(line, line.baselines());
      }
    }
  }

  private void add(Line line, List<Figure> figures) {
    String title = line.comparison().title().replace("`", "");
    for (Figure figure : figures) {
      times.addValue(figure.perEntity(), figure.side().library().title(), title);
    }
  }

  boolean isEmpty() {
    return times.getColumnCount() == 0;
  }

  void write(Path file) throws IOException {
    CategoryAxis workloads = new CategoryAxis();
    workloads.setTickLabelFont(FONT);
    workloads.setMaximumCategoryLabelLines(3);
    workloads.setMaximumCategoryLabelWidthRatio(0.3f);
    workloads.setLowerMargin(0.01);
    workloads.setUpperMargin(0.01);
    CategoryPlot plot = new CategoryPlot(times, workloads, timeAxis(), bars());
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setRangeGridlinePaint(Color.LIGHT_GRAY);
    plot.setOutlineVisible(false);

    JFreeChart chart =
        new JFreeChart("Time per entity (shorter is faster)", FONT.deriveFont(20f), plot, true);
    chart.addSubtitle(new TextTitle("JDK " + run.jdk() + ", " + run.machine(), FONT));
    chart.getLegend().setItemFont(FONT);
    chart.setBackgroundPaint(Color.WHITE);
    ChartUtils.saveChartAsPNG(file.toFile(), chart, 1000, 150 + 90 * times.getColumnCount());
  }

  private static LogAxis timeAxis() {
    LogAxis axis = new LogAxis("nanoseconds, logarithmic");
    axis.setLabelFont(FONT);
    axis.setTickLabelFont(FONT);
    axis.setTickUnit(new NumberTickUnit(1));
    axis.setNumberFormatOverride(
        new DecimalFormat("#,##0.##", DecimalFormatSymbols.getInstance(Locale.ROOT)));
    axis.setRange(0.03, 300_000);
    return axis;
  }

  private static BarRenderer bars() {
    BarRenderer bars = new BarRenderer();
    bars.setBarPainter(new StandardBarPainter());
    bars.setShadowVisible(false);
    bars.setItemMargin(0.05);
    bars.setIncludeBaseInRange(false);
    bars.setDefaultItemLabelGenerator(new RoundedLabels());
    bars.setDefaultItemLabelFont(FONT.deriveFont(11f));
    bars.setDefaultItemLabelsVisible(true);
    bars.setDefaultPositiveItemLabelPosition(
        new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
    for (int series = 0; series < COLOURS.length; series++) {
      bars.setSeriesPaint(series, new Color(COLOURS[series]));
    }
    return bars;
  }

  private static final class RoundedLabels extends StandardCategoryItemLabelGenerator {
    private static final long serialVersionUID = 1;

    @Override
    public String generateLabel(CategoryDataset dataset, int row, int column) {
      return Numbers.rounded(dataset.getValue(row, column).doubleValue());
    }
  }
}
