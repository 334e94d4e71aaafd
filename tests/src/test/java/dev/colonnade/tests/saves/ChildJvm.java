package dev.colonnade.tests.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the tests' classes in a JVM that has limits of its own. */
final class ChildJvm {
  private ChildJvm() {}

  static List<String> command(String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(arguments));
    return command;
  }

  /** {@return the output of a command, which must succeed} It stays in the folder as "log". */
  static String run(List<String> command, Path folder, Duration patience)
      throws IOException, InterruptedException {
    Path log = folder.resolve("log");
    Process run =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(run.waitFor(patience.toSeconds(), TimeUnit.SECONDS)).as("it ends").isTrue();
      String output = new String(Files.readAllBytes(log), UTF_8);
      assertThat(run.exitValue()).as(output).isZero();
      return output;
    } finally {
      run.destroyForcibly();
    }
  }
}
