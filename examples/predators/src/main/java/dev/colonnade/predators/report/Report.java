package dev.colonnade.predators.report;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.colonnade.predators.sweep.Plan;
import dev.colonnade.predators.sweep.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files of a sweep. Earlier ones stay until both of their successors are written in full. */
public final class Report {
  private final Path csv;
  private final Path plot;

  private Report(Path folder) {
    csv = folder.resolve("sweep.csv");
    plot = folder.resolve("sweep.svg");
  }

  /** Creates the folder and tries it out, so that a bad one is found before the work is done. */
  public static Report in(Path folder) throws IOException {
    Report report = new Report(Files.createDirectories(folder.toAbsolutePath()));
    for (Path file : report.files()) {
      if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
        throw new IOException(file + " is not a writable file");
      }
      Files.delete(Files.writeString(draft(file), "probe"));
    }
    return report;
  }

  /** Returns the CSV file and the plot. */
  public List<Path> files() {
    return List.of(csv, plot);
  }

  /** Writes the results, which are in the order of the plan's trials. */
  public void write(Plan plan, List<Result> results) throws IOException {
    try {
      Files.writeString(draft(csv), Csv.of(results));
      Files.writeString(draft(plot), Plot.of(plan, results));
      for (Path file : files()) {
        Files.move(draft(file), file, ATOMIC_MOVE);
      }
    } finally {
      for (Path file : files()) {
        Files.deleteIfExists(draft(file));
      }
    }
  }

  private static Path draft(Path file) {
    return file.resolveSibling(file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
  }
}
