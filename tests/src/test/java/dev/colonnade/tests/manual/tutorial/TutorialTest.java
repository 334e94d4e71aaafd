package dev.colonnade.tests.manual.tutorial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TutorialTest {
  private static List<Step> steps;

  @BeforeAll
  static void followThePage() throws IOException {
    steps = Step.follow(Path.of("../docs/tutorial.md"));
    assertThat(steps).hasSize(7);
  }

  @Test
  void finishedGamePrintsWhatTheLastStepShows() throws ReflectiveOperationException {
    Step last = steps.get(steps.size() - 1);

    assertThat(play(Starfall.class, last.typed())).isEqualTo(last.printed());
  }

  @Test
  void undoBeforeTheFirstTickChangesNothing() throws ReflectiveOperationException {
    assertThat(play(Starfall.class, "uuddd")).isEqualTo(play(Starfall.class, "ddd"));
  }

  @Test
  void pastedProgramPrintsWhatThePageShowsAfterEachStep(@TempDir Path folder)
      throws IOException, ReflectiveOperationException {
    compileEachStep(folder);

    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      for (int number = 1; number <= steps.size(); number++) {
        Step step = steps.get(number - 1);
        assertThat(play(loader.loadClass("step" + number + ".Starfall"), step.typed()))
            .as("step %d", number)
            .isEqualTo(step.printed());
      }
    }
  }

  /** A package for each step lets one run of the compiler serve them all. */
  private static void compileEachStep(Path folder) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-d", folder.toString()));
    arguments.addAll(List.of("-processor", "dev.colonnade.processor.ColonnadeProcessor"));
    for (int number = 1; number <= steps.size(); number++) {
      Path file = Files.createDirectory(folder.resolve("step" + number)).resolve("Starfall.java");
      Files.writeString(file, "package step" + number + ";" + steps.get(number - 1).source());
      arguments.add(file.toString());
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    ToolProvider.getSystemJavaCompiler()
        .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(messages.toString(UTF_8)).isEmpty();
  }

  private static List<String> play(Class<?> game, String typed)
      throws ReflectiveOperationException {
    InputStream keyboard = System.in;
    PrintStream screen = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(typed.getBytes(UTF_8)));
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      game.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    } finally {
      System.setIn(keyboard);
      System.setOut(screen);
    }
    return printed.toString(UTF_8).lines().toList();
  }
}
