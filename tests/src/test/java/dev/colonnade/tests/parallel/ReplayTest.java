package dev.colonnade.tests.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Schedule.FixedStep;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a {@link Siege} gets to a tick, its world is the one that plain ticking gives. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReplayTest {
  private static final long SEED = 7;
  private static final int LAST_TICK = 36;
  private static final int MOST_STEPS = 3;

  /** Lies between two turns of each of the game's intervals. */
  private static final int MIDWAY = 17;

  /** The checksum after each number of ticks. */
  private static final List<Long> EXPECTED = new ArrayList<>();

  @BeforeAll
  static void tickPlainly() {
    try (Siege game = new Siege(1).populate(SEED)) {
      EXPECTED.clear();
      for (int tick = 0; tick < LAST_TICK + MOST_STEPS; tick++) {
        EXPECTED.add(game.world.checksum());
        game.schedule.tick(Siege.STEP);
      }
      assertThat(game.world.entityCount()).isBetween(2_000, 20_000);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void unevenFramesGiveTheSameWorldOnAnyNumberOfWorkers(int workers) {
    try (Siege game = new Siege(workers).populate(SEED)) {
      assertPlaysAsExpected(game, workers);

      assertThat(game.threads).hasSizeBetween(Math.min(workers, 2), workers);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void aRollbackFromAnotherFutureGivesTheSameWorld(int workers) {
    try (Siege game = midway(workers)) {
      Checkpoint checkpoint = game.world.checkpoint();
      game.world.setSky(SEED + 1, true);
      game.schedule.fixedStep(0.07f).advance(0.4);

      game.world.restore(checkpoint);

      assertPlaysAsExpected(game, workers);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 8", "2, 1", "8, 2"})
  void aSaveInTheMiddleOfTheIntervalsGivesTheSameWorldInAFreshGame(int before, int after)
      throws IOException {
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    try (Siege game = midway(before)) {
      game.world.save(save);
    }

    try (Siege game = new Siege(after)) {
      game.world.load(new ByteArrayInputStream(save.toByteArray()));

      assertPlaysAsExpected(game, after);
    }
  }

  @Test
  void anotherSeedInTheSingletonMovesTheSameUnitsElsewhere() {
    try (Siege game = new Siege(1).populate(SEED)) {
      game.world.setSky(SEED + 1, false);
      game.schedule.tick(Siege.STEP);
      game.world.setSky(SEED, false);

      assertThat(game.world.checksum()).isNotEqualTo(EXPECTED.get(1));
    }
  }

  private static Siege midway(int workers) {
    Siege game = new Siege(workers).populate(SEED);
    game.schedule.fixedStep(Siege.STEP).maxSteps(MIDWAY).advance(1);
    return game;
  }

  private static void assertPlaysAsExpected(Siege game, long frameSeed) {
    SplittableRandom frames = new SplittableRandom(frameSeed);
    FixedStep step = game.schedule.fixedStep(Siege.STEP).maxSteps(MOST_STEPS);
    while (game.world.time().tickCount() < LAST_TICK) {
      step.advance(frames.nextDouble(5 * Siege.STEP));
      int tick = (int) game.world.time().tickCount();
      assertThat(game.world.checksum()).as("at tick %d", tick).isEqualTo(EXPECTED.get(tick));
    }
  }
}
