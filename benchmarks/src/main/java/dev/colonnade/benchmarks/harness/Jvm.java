package dev.colonnade.benchmarks.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A JVM to measure on.
 *
 * @param executable its {@code java} program
 * @param options options that follow the suite's own, and so override them
 */
public record Jvm(Path executable, List<String> options) {
  /** Returns the JVM at a JDK's home folder, or at the path of a {@code java} program. */
  public static Jvm at(Path path, List<String> options) {
    for (Path candidate : List.of(path, path.resolve("bin/java"), path.resolve("bin/java.exe"))) {
      if (Files.isRegularFile(candidate) && Files.isExecutable(candidate)) {
        return new Jvm(candidate, List.copyOf(options));
      }
    }
    throw new IllegalArgumentException(
        "There is no JVM at " + path + ". Give a JDK's home folder or its java program.");
  }
}
