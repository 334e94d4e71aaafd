package dev.colonnade.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the tests' classes under limits of their own. */
final class Jvm {
  private Jvm() {}

  /** {@return the output, which stays in the folder as "log"} The program must succeed. */
  static String run(Path folder, long patienceInSeconds, String... arguments)
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(java, "-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path"));
    builder.command().addAll(List.of(arguments));
    builder.directory(folder.toFile()).redirectErrorStream(true).redirectOutput(log.toFile());
    Process child = builder.start();
    try {
      boolean succeeded =
          child.waitFor(patienceInSeconds, TimeUnit.SECONDS) && child.exitValue() == 0;
      String output = new String(Files.readAllBytes(log), UTF_8);
      assertThat(succeeded).as(output).isTrue();
      return output;
    } finally {
      child.destroyForcibly();
    }
  }
}
