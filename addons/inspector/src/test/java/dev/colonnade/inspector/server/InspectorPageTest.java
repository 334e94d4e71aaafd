package dev.colonnade.inspector.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Schedule;
import dev.colonnade.inspector.Inspector;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of the manual's page. */
class InspectorPageTest {
  private final TownWorld world = TownWorld.create();
  @AutoClose private final Schedule schedule = Schedule.of(world, LifeSystems.walk());
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final PrintStream console = System.out;
  private int frames;

  @BeforeEach
  void captureOutput() {
    System.setOut(new PrintStream(printed, true, UTF_8));
  }

  @AfterEach
  void restoreOutput() {
    System.setOut(console);
  }

  @Test
  void oneLineStartsItAndPrintsTheAddress() {
    // @start region=inspector
    try (Inspector inspector = Inspector.start(world, schedule)) { // Prints its address.
      while (isRunning()) {
        if (inspector.serve()) {
          schedule.tick(1 / 60f);
        }
      }
    }
    // @end

    assertThat(printed.toString(UTF_8)).startsWith("Colonnade inspector: http://127.0.0.1:");
    assertThat(world.time().tickCount()).isEqualTo(3);
  }

  @Test
  void theBuilderAllowsMore(@TempDir Path buildFolder) {
    Schedule.FixedStep clock = schedule.fixedStep(1 / 60f);
    float frameSeconds = 1 / 30f;
    // @start region=inspector-builder
    Inspector inspector =
        Inspector.builder(world)
            .watch("simulation", schedule)
            .allowEdits()
            .allowRewind(256L << 20) // Bytes. Or allowPause(), for no checkpoints.
            .rememberAddress(buildFolder.resolve("inspector-address"))
            .start();

    // In each frame. With a fixed step, this makes the page's step exactly one tick.
    if (inspector.serve()) {
      clock.advance(inspector.isPaused() ? 1 / 60f : frameSeconds);
    }
    // @end
    inspector.close();

    assertThat(world.time().tickCount()).isEqualTo(2);
    assertThat(buildFolder.resolve("inspector-address")).hasContent(inspector.address().toString());
  }

  private boolean isRunning() {
    return frames++ < 3;
  }
}
