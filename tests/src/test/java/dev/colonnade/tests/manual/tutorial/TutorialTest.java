package dev.colonnade.tests.manual.tutorial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Schedule;
import dev.colonnade.tests.manual.tutorial.Starfall.Basket;
import dev.colonnade.tests.manual.tutorial.Starfall.Look;
import dev.colonnade.tests.manual.tutorial.Starfall.Position;
import dev.colonnade.tests.manual.tutorial.Starfall.Steered;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TutorialTest {
  private static List<Step> steps;

  private final GameWorld world = GameWorld.create();

  @BeforeAll
  static void followThePage() throws IOException {
    steps = Step.follow(Path.of("../docs/tutorial.md"));
    assertThat(steps).hasSize(7);
  }

  @Test
  void pastingEveryBlockGivesTheFinishedGame() throws IOException {
    Path finished = Path.of("src/test/java", Starfall.class.getName().replace('.', '/') + ".java");

    assertThat(codeOf(step(7).source()))
        .isEqualToNormalizingWhitespace(codeOf(Files.readString(finished)));
  }

  @Test
  void finishedGamePrintsWhatTheLastStepShows() {
    assertThat(printedByFinishedGame(step(7).typed())).isEqualTo(step(7).printed());
  }

  @Test
  void undoBeforeTheFirstTickChangesNothing() {
    assertThat(printedByFinishedGame("uuddd")).isEqualTo(printedByFinishedGame("ddd"));
  }

  @Test
  void firstProgramPrintsWhatItsStepShows() {
    Runnable first = () -> dev.colonnade.tests.manual.tutorial.start.Starfall.main(new String[0]);

    assertThat(printedBy(first, "")).isEqualTo(step(1).printed());
  }

  @Test
  void skyIsDrawnAsItsStepShows() {
    try (Schedule schedule = Schedule.of(world, StarfallSystems.fall())) {
      assertThat(printedBy(() -> ReplacedCode.Drawing.play(world, schedule), ""))
          .isEqualTo(step(2).printed());
    }
  }

  @Test
  void basketMovesAsItsStepShows() {
    world.spawn(new Basket(new Position(5, 4), new Look('U'), new Steered()));
    try (Schedule schedule = Schedule.of(world, StarfallSystems.steer())) {
      assertThat(printedBy(() -> ReplacedCode.Steering.play(world, schedule), step(3).typed()))
          .isEqualTo(step(3).printed());
    }
  }

  /** These steps' keys set off nothing that a later step adds, so only the first line differs. */
  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6})
  void finishedGameDrawsWhatAnEarlierStepShows(int number) {
    assertThat(printedByFinishedGame(step(number).typed()).stream().skip(1))
        .containsExactlyElementsOf(step(number).printed().stream().skip(1).toList());
  }

  private static Step step(int number) {
    return steps.get(number - 1);
  }

  private static String codeOf(String source) {
    return source.replaceAll("(?m)^ *(package |@SuppressWarnings|//|/\\*\\*).*", "");
  }

  private static List<String> printedByFinishedGame(String typed) {
    return printedBy(() -> Starfall.main(new String[0]), typed);
  }

  private static List<String> printedBy(Runnable game, String typed) {
    InputStream keyboard = System.in;
    PrintStream screen = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(typed.getBytes(UTF_8)));
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      game.run();
    } finally {
      System.setIn(keyboard);
      System.setOut(screen);
    }
    return printed.toString(UTF_8).lines().toList();
  }
}
