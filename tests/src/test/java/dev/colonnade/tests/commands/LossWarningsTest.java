package dev.colonnade.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.tests.fixture.ChildJvm;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.WorldFixture;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lost commands are all counted, but can neither flood the log nor make it hold up a buffer. */
class LossWarningsTest extends WorldFixture {
  private static final String LOGGER = "dev.colonnade";

  @Test
  void aLossInEveryTickIsLoggedRarely() {
    GameCommands inbox = world.createCommands(1);
    Schedule schedule =
        Schedule.builder(world).add(Tasks.recording(GameCommands::spawn)).commandBudget(0).build();
    for (int tick = 0; tick < 1000; tick++) {
      inbox.destroy((Entity) null);
      world.apply(inbox);
      schedule.tick(1);
    }

    assertThat(lossLog.messages()).hasSizeBetween(4, 12).anyMatch(it -> it.contains("schedule"));
    assertThat(inbox.stats().rejectedCount()).isOne();
  }

  @Test
  void aNewBufferForEachRequestIsNoWayRoundThat() {
    for (int request = 0; request < 1000; request++) {
      world.createLocalCommands(0).spawn();
    }
    assertThat(lossLog.messages()).hasSizeBetween(10, 30);
  }

  @Test
  void anotherThreadCanRecordWhileAWarningIsBeingLogged() {
    GameCommands inbox = world.createCommands(5);
    List<Entity> spawned = new ArrayList<>();
    Logger logger = Logger.getLogger(LOGGER);
    logger.setFilter(warning -> spawned.add(CompletableFuture.supplyAsync(inbox::spawn).join()));
    try {
      inbox.destroy(Entity.NONE);
    } finally {
      logger.setFilter(null);
    }
    world.apply(inbox);

    assertThat(spawned).hasSize(1).allMatch(world::isAlive);
  }

  @Test
  void aLoggerThatWasSwitchedOffStaysOff(@TempDir Path folder) throws Exception {
    List<String> command = ChildJvm.command(SwitchedOff.class.getName());

    assertThat(ChildJvm.run(command, folder, Duration.ofMinutes(2))).doesNotContain("dropped");
  }

  /** Has a JVM of its own, in which no test holds the logger. */
  static final class SwitchedOff {
    public static void main(String[] arguments) {
      GameWorld world = GameWorld.create();
      Logger.getLogger(LOGGER).setLevel(Level.OFF);
      System.gc();
      world.createCommands(0).spawn();
    }
  }
}
