package dev.colonnade.predators;

import dev.colonnade.predators.model.Simulation;
import dev.colonnade.predators.report.Progress;
import dev.colonnade.predators.report.Report;
import dev.colonnade.predators.sweep.Parameter;
import dev.colonnade.predators.sweep.Plan;
import dev.colonnade.predators.sweep.Result;
import dev.colonnade.predators.sweep.Trial;
import dev.colonnade.predators.sweep.TrialException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** A sweep, from its arguments to its files. A subclass decides only where the runs take place. */
@Command(
    name = "sweep",
    sortOptions = false,
    sortSynopsis = false,
    showDefaultValues = true,
    usageHelpWidth = 100,
    description = {
      "Warms up a world of wolves, sheep and grass, and continues it with every combination of the"
          + " values and seeds, in up to "
          + Plan.MOST_RUNS
          + " runs. Writes sweep.csv and sweep.svg.",
      "",
      "VALUES is a list of numbers and of ranges FROM:TO or FROM:TO:STEP, as in 1,2,10:50:10.",
      ""
    },
    footerHeading = "%nThe model's parameters:%n")
public abstract class Sweep implements Callable<Integer> {
  private static final int MOST_TICKS = 100_000;
  private static final long WARM_UP_SEED = 0;

  @Parameters(
      paramLabel = "NAME=VALUES",
      description = "A parameter and its values. The first two to vary are the plot's axes.")
  private List<String> variations = List.of("reach=0.2:0.7:0.1", "regrowth=10:40:10");

  @Option(names = "--seeds", paramLabel = "VALUES", description = "The seeds.")
  private String seeds = "1:3";

  @Option(names = "--ticks", paramLabel = "N", description = "The length of each run.")
  private int ticks = 1000;

  @Option(names = "--warm-up", paramLabel = "N", description = "Ticks that all runs share.")
  private int warmUp = 200;

  @Option(names = "--out", paramLabel = "FOLDER", description = "Where the files go.")
  private Path folder = Path.of("target", "sweep");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this text.")
  boolean help;

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  private CommandSpec spec;

  /** For subclasses. */
  protected Sweep() {}

  /** Continues the save once for each trial, and returns the results in the same order. */
  protected abstract List<Result> runAll(byte[] save, List<Trial> trials, Progress progress)
      throws ExecutionException, InterruptedException;

  /** Returns the command, whose {@code execute} gives 2 for bad arguments and 1 for a failure. */
  public final CommandLine commandLine() {
    List<String> parameters = new ArrayList<>();
    for (Parameter each : Parameter.values()) {
      parameters.add("  %-14s%s (%s)".formatted(each.label(), each.meaning(), each.bounds()));
    }
    CommandLine command = new CommandLine(this);
    command.getCommandSpec().usageMessage().footer(parameters.toArray(String[]::new));
    return command
        .setParameterExceptionHandler(Sweep::explainMistake)
        .setExecutionExceptionHandler(Sweep::explainFailure);
  }

  @Override
  public final Integer call() throws IOException, ExecutionException, InterruptedException {
    Plan plan = plan();
    Report report = report();
    List<Trial> trials = plan.trials();
    List<Result> results;
    PrintWriter err = spec.commandLine().getErr();
    try (Progress progress = new Progress(err, Ansi.AUTO.enabled(), trials.size())) {
      results = runAll(warmedUpSave(), trials, progress);
    }
    report.write(plan, results);

    PrintWriter out = spec.commandLine().getOut();
    long coexisted = results.stream().filter(Result::coexisted).count();
    out.println("Both species survived in " + coexisted + " of " + results.size() + " runs.");
    report.files().forEach(file -> out.println("Wrote " + file));
    return ExitCode.OK;
  }

  /** Refuses an option's value that is out of bounds. */
  final int within(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw mistake(option + " must be from " + least + " to " + most + ", not " + value);
    }
    return value;
  }

  private Plan plan() {
    within("--warm-up", warmUp, 0, MOST_TICKS);
    try {
      return Plan.parse(variations, seeds, within("--ticks", ticks, 1, MOST_TICKS));
    } catch (IllegalArgumentException e) {
      throw mistake(String.valueOf(e.getMessage()));
    }
  }

  private Report report() {
    try {
      return Report.in(folder);
    } catch (IOException e) {
      throw mistake("cannot write in " + folder + " (" + e + "); give another folder with --out");
    }
  }

  private byte[] warmedUpSave() throws IOException {
    try (Simulation simulation = Simulation.create(Parameter.rules(Map.of()), WARM_UP_SEED)) {
      for (int tick = 0; tick < warmUp; tick++) {
        simulation.tick();
      }
      return simulation.save();
    }
  }

  private ParameterException mistake(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  private static int explainMistake(ParameterException mistake, String[] arguments) {
    PrintWriter err = mistake.getCommandLine().getErr();
    err.println("sweep: " + mistake.getMessage());
    err.println("--help lists the options and parameters.");
    return ExitCode.USAGE;
  }

  /** Ends with the run that failed, however deeply a thread pool or a cluster has wrapped it. */
  private static int explainFailure(Exception failure, CommandLine command, ParseResult parsed) {
    Throwable cause = failure;
    while (cause != null && !(cause instanceof TrialException)) {
      cause = cause.getCause();
    }
    (cause == null ? failure : cause).printStackTrace(command.getErr());
    command.getErr().println("sweep: " + (cause == null ? failure : cause.getMessage()));
    return ExitCode.SOFTWARE;
  }
}
