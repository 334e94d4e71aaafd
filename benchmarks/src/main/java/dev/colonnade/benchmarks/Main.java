package dev.colonnade.benchmarks;

import dev.colonnade.benchmarks.harness.Jvm;
import dev.colonnade.benchmarks.harness.RowRunner;
import dev.colonnade.benchmarks.report.Report;
import dev.colonnade.benchmarks.result.ResultStore;
import dev.colonnade.benchmarks.result.RowResult;
import dev.colonnade.benchmarks.suite.Effort;
import dev.colonnade.benchmarks.suite.Library;
import dev.colonnade.benchmarks.suite.Row;
import dev.colonnade.benchmarks.suite.Side;
import dev.colonnade.benchmarks.suite.Suite;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. */
@Command(
    name = "benchmarks/run",
    sortOptions = false,
    description = "Measures Colonnade beside its peers, and writes a table and a chart.",
    footer = {
      "%nJMH's own command line, for its profilers:",
      "  java -cp benchmarks/target/benchmarks.jar org.openjdk.jmh.Main \\",
      "      Timing.roundTrip -p row=add-remove -p side=local -prof stack"
    })
public final class Main implements Callable<Integer> {
  @Parameters(paramLabel = "ROW", description = "Row ids or regular expressions. Default: all.")
  List<Pattern> filters = new ArrayList<>();

  @Option(names = "--quick", description = "Colonnade only, one JVM a side. Keeps nothing.")
  boolean quick;

  @Option(names = "--side", split = ",", description = "Only these sides. Keeps nothing.")
  List<String> sideIds = new ArrayList<>();

  @Option(names = "--smoke", description = "Only checks that the sides run. Keeps nothing.")
  boolean smoke;

  @Option(names = "--jvm", paramLabel = "JDK", description = "The JDK to measure on.")
  Path jdk = Path.of(System.getProperty("java.home"));

  @Option(names = "--second-jvm", paramLabel = "JDK", description = "Also for the headline rows.")
  Optional<Path> secondJdk = Optional.empty();

  @Option(names = "--jvm-option", paramLabel = "OPTION", description = "For the measured JVMs.")
  List<String> jvmOptions = new ArrayList<>();

  @Option(names = "--out", paramLabel = "FOLDER", description = "Keeps the results elsewhere.")
  Optional<Path> folder = Optional.empty();

  @Option(names = "--list", description = "Lists the rows and their sides.")
  boolean list;

  @Option(names = "--report", description = "Rewrites the table and chart from the kept results.")
  boolean reportOnly;

  @Option(names = "--help", usageHelp = true, description = "Shows this.")
  boolean help;

  private final PrintWriter out;

  private Main(PrintWriter out) {
    this.out = out;
  }

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    System.exit(run(new PrintWriter(System.out, true, Charset.defaultCharset()), args));
  }

  /** Returns the exit status, which is 0 if everything ran, whether or not it met its target. */
  static int run(PrintWriter out, String... args) {
    return new CommandLine(new Main(out))
        .setOut(out)
        .setErr(out)
        .setExecutionExceptionHandler(
            (exception, command, parsed) -> {
              if (!(exception instanceof IllegalArgumentException
                  || exception instanceof IOException)) {
                throw exception;
              }
              out.println(exception.getMessage());
              return CommandLine.ExitCode.USAGE;
            })
        .execute(args);
  }

  @Override
  public Integer call() throws IOException {
    List<Row> rows =
        filters.isEmpty()
            ? Suite.rows()
            : filters.stream().map(Suite::matching).flatMap(List::stream).toList();
    if (list) {
      rows.forEach(
          row -> out.printf("%-24s %s%n", row.id(), row.sides().stream().map(Side::id).toList()));
      return CommandLine.ExitCode.OK;
    }
    List<String> failed = reportOnly ? List.of() : measure(rows);
    if (reportOnly || keepsResults()) {
      Path pages = folder.orElse(Path.of("docs"));
      out.println("Wrote " + Report.write(Suite.rows(), store().all(), pages));
    }
    if (!failed.isEmpty()) {
      out.println("These rows failed, and any earlier figures of theirs were kept: " + failed);
      return CommandLine.ExitCode.SOFTWARE;
    }
    return CommandLine.ExitCode.OK;
  }

  /** Returns the ids of the rows that failed. */
  private List<String> measure(List<Row> rows) throws IOException {
    // Every argument is checked before the first minute is spent.
    rows.forEach(this::chosenSides);
    Jvm first = Jvm.at(jdk, jvmOptions);
    Optional<Jvm> second = secondJdk.map(path -> Jvm.at(path, jvmOptions));
    if (smoke) {
      out.println("These figures include set-up and cold code, and mean nothing.");
    }
    List<String> failed = measureOn(first, rows);
    if (second.isPresent()) {
      failed.addAll(measureOn(second.get(), rows.stream().filter(Suite::isHeadline).toList()));
    }
    return failed;
  }

  private List<String> measureOn(Jvm jvm, List<Row> rows) throws IOException {
    RowRunner runner = new RowRunner(jvm, scaling());
    List<String> failed = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      out.printf("[%d/%d] %s%n", i + 1, rows.size(), row.id());
      long start = System.nanoTime();
      try {
        RowResult result = runner.run(row, chosenSides(row));
        out.print(Report.summary(row, result));
        out.printf("  JDK %d, %.0f s%n", result.jdk(), (System.nanoTime() - start) / 1e9);
        if (keepsResults()) {
          store().put(result);
        }
      } catch (RunnerException e) {
        out.println(e.getMessage());
        failed.add(row.id());
      }
    }
    return failed;
  }

  private List<Side> chosenSides(Row row) {
    return sideIds.isEmpty()
        ? row.sides().stream()
            .filter(side -> !quick || side.library() == Library.COLONNADE)
            .toList()
        : sideIds.stream().map(row::side).toList();
  }

  private UnaryOperator<Effort> scaling() {
    if (smoke) {
      return effort -> Effort.SMOKE;
    }
    return quick ? Effort::inOneFork : UnaryOperator.identity();
  }

  /** Only a whole row, measured in full, may replace its lines of the table. */
  private boolean keepsResults() {
    return !quick && !smoke && sideIds.isEmpty();
  }

  private ResultStore store() {
    return new ResultStore(folder.orElse(Path.of("benchmarks")).resolve("measurements"));
  }
}
