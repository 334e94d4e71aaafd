package dev.colonnade.predators;

import dev.colonnade.predators.report.Progress;
import dev.colonnade.predators.sweep.Result;
import dev.colonnade.predators.sweep.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import picocli.CommandLine.Option;

/** The sweep on this machine's threads. */
public final class LocalSweep extends Sweep {
  private static final int MOST_THREADS = 1024;

  private int threads = Runtime.getRuntime().availableProcessors();

  /** Creates a sweep for {@link #commandLine} to configure and run. */
  public LocalSweep() {}

  /** Runs the sweep; {@code --help} lists the arguments. */
  public static void main(String[] args) {
    System.exit(new LocalSweep().commandLine().execute(args));
  }

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Runs at a time; by default, one for each core.")
  void threads(int count) {
    threads = within("--threads", count, 1, MOST_THREADS);
  }

  @Override
  protected List<Result> runAll(byte[] save, List<Trial> trials, Progress progress)
      throws ExecutionException, InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<Future<Result>> futures = new ArrayList<>();
      for (Trial trial : trials) {
        futures.add(
            pool.submit(
                () -> {
                  Result result = trial.continueFrom(save);
                  progress.finished(trial.number() - 1);
                  return result;
                }));
      }
      List<Result> results = new ArrayList<>();
      for (Future<Result> future : futures) {
        results.add(future.get());
      }
      return results;
    } finally {
      pool.shutdownNow();
    }
  }
}
