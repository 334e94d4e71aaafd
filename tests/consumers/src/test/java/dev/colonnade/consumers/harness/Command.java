package dev.colonnade.consumers.harness;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program to run in a process of its own. */
public final class Command {
  /** Options under which a short-lived JVM finishes soonest. */
  static final List<String> QUICK_JVM = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  private static final int TIMEOUT_MINUTES = 10;

  private final ProcessBuilder builder;

  public Command(Object program) {
    builder = new ProcessBuilder(program.toString()).redirectErrorStream(true);
  }

  /** Joins the entries of a class path or module path. */
  public static String path(Path... entries) {
    return Arrays.stream(entries).map(Path::toString).collect(joining(File.pathSeparator));
  }

  /** Adds arguments; a list adds each of its elements. */
  public Command with(Object... arguments) {
    for (Object argument : arguments) {
      if (argument instanceof List<?> list) {
        with(list.toArray());
      } else {
        builder.command().add(argument.toString());
      }
    }
    return this;
  }

  public Command in(Path folder) {
    builder.directory(folder.toFile());
    return this;
  }

  public Command env(String name, Object value) {
    builder.environment().put(name, value.toString());
    return this;
  }

  /** Runs a command that must succeed, and returns what it printed. */
  public String run() throws IOException {
    return execute(true);
  }

  /** Runs a command that must fail, and returns what it printed. */
  public String runToFailure() throws IOException {
    return execute(false);
  }

  private String execute(boolean shouldSucceed) throws IOException {
    Path log = Files.createTempFile("colonnade", ".log");
    try {
      Process process = builder.redirectOutput(log.toFile()).start();
      Process ended =
          process.onExit().completeOnTimeout(null, TIMEOUT_MINUTES, TimeUnit.MINUTES).join();
      if (ended == null) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
      }
      String output = Files.readString(log);
      String transcript = String.join(" ", builder.command()) + "\n" + output;
      assertThat(ended).withFailMessage("Timed out: %s", transcript).isNotNull();
      assertThat(process.exitValue() == 0)
          .withFailMessage("Exit code %d from %s", process.exitValue(), transcript)
          .isEqualTo(shouldSucceed);
      return output;
    } finally {
      Files.delete(log);
    }
  }
}
