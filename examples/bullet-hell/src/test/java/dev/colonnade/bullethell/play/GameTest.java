package dev.colonnade.bullethell.play;

import static dev.colonnade.bullethell.rules.Simulation.STEP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.Entity;
import dev.colonnade.bullethell.data.Ammo;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.Bullet;
import dev.colonnade.bullethell.data.Controls;
import dev.colonnade.bullethell.data.EnemyFire;
import dev.colonnade.bullethell.data.Lifetime;
import dev.colonnade.bullethell.data.Patrol;
import dev.colonnade.bullethell.data.PlayerQuery;
import dev.colonnade.bullethell.data.Station;
import dev.colonnade.bullethell.data.Velocity;
import dev.colonnade.bullethell.data.WarshipQuery;
import dev.colonnade.bullethell.data.Waves;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class GameTest {
  private static final Controls ATTACK = new Controls(0.1f, 0.1f, 0.2f, false, true, true);

  private Path saveFile;
  private Game game;

  @BeforeEach
  void start(@TempDir Path folder) {
    saveFile = folder.resolve("quick.save");
    game = new Game(saveFile);
  }

  @AfterEach
  void close() {
    game.close();
  }

  @Test
  void theFrameRateDoesNotChangeTheGame() {
    try (Game choppy = new Game(saveFile)) {
      for (int frame = 0; frame < 30; frame++) {
        choppy.play(4 * STEP, ATTACK);
      }
      for (int frame = 0; frame < 240; frame++) {
        game.play(STEP / 2, ATTACK);
      }

      assertThat(tick(game)).isEqualTo(120);
      assertThat(game.world().checksum()).isEqualTo(choppy.world().checksum());
    }
  }

  @Test
  void aLongFrameSlowsTheGameAndLeavesOnlyPartOfATickToDraw() {
    game.play(100.5f * STEP, ATTACK);
    game.play(0, ATTACK);

    assertThat(tick(game)).isEqualTo(6);
    assertThat(game.sinceTick()).isCloseTo(STEP / 2, within(1e-5f));
  }

  @Test
  void rewindingPassesThroughTheStatesThatWerePlayed() {
    List<Long> played = new ArrayList<>();
    for (int tick = 0; tick < 150; tick++) {
      played.add(game.world().checksum());
      game.play(STEP, new Controls(1, 0, tick / 50f, false, true, false));
    }

    for (int tick = 148; tick >= 0; tick -= 2) {
      game.rewind(STEP);
      assertThat(game.world().checksum()).as("tick %d", tick).isEqualTo(played.get(tick));
    }
  }

  @Test
  void rewindingStopsAtTheOldestMomentKept() {
    play(game, 100);
    long oldest = game.world().checksum();
    play(game, Timeline.LENGTH + 5);

    while (game.rewindLeft() > 0) {
      game.rewind(6 * STEP);
    }
    game.rewind(6 * STEP);

    assertThat(game.world().checksum()).isEqualTo(oldest);
  }

  @Test
  void aLostShipCanBeRewoundHoweverLongThePlayerWaits() {
    PlayerQuery players = new PlayerQuery(game.world());
    Entity ship = players.entities().get(0);
    game.world().setShieldEnabled(ship, false);
    game.world().hullRef(ship).points(1);
    for (int tick = 0; tick < 20; tick++) {
      game.play(STEP, Controls.IDLE);
    }
    game.world()
        .spawn(
            new EnemyFire(
                game.world().getPosition(ship),
                Velocity.STILL,
                Lifetime.of(9),
                new Bullet(Ammo.RED)));
    game.play(STEP, Controls.IDLE);
    assertThat(players.isEmpty()).isTrue();

    play(game, 2 * Timeline.LENGTH);
    for (int frame = 0; frame < 40; frame++) {
      game.rewind(STEP);
    }

    assertThat(players.contains(ship)).isTrue();
  }

  @Test
  void aSaveLoadedInAnotherGamePlaysOnAlike() {
    play(game, 150);
    game.save();
    play(game, 100);
    game.finishSaving();
    try (Game other = new Game(saveFile)) {
      play(other, 20);
      other.load();
      assertThat(other.rewindLeft()).isZero();

      play(other, 100);

      assertThat(other.world().checksum()).isEqualTo(game.world().checksum());
    }
  }

  /** The game of 0.1.0 wrote this save after eight ticks. Never make it again. */
  @Test
  void aSaveOfTheFirstReleaseKeepsItsFleetOnTheSameCourses() throws IOException {
    Map<Station, Patrol> courses = courses(game.world());
    Waves waves = game.world().getWaves();
    try (InputStream old = GameTest.class.getResourceAsStream("/quick-0.1.0.save")) {
      Files.copy(old, saveFile);
    }

    game.load();

    assertThat(game.notice()).isEqualTo("Loaded");
    assertThat(game.world().time().tickCount()).isEqualTo(8);
    assertThat(courses(game.world())).hasSize(17).isEqualTo(courses);
    assertThat(game.world().getWaves()).isEqualTo(waves);
  }

  @Test
  void aLoadStraightAfterASaveWaitsForIt() {
    play(game, 20);
    long saved = game.world().checksum();

    game.save();
    game.restart();
    game.load();

    assertThat(game.world().checksum()).isEqualTo(saved);
  }

  @Test
  @Timeout(30)
  void aSaveThatFailsIsReportedInALaterFrame() throws IOException {
    Files.createDirectory(saveFile);

    String printed =
        errorOutputOf(
            () -> {
              game.save();
              while (game.notice().isEmpty() && !Thread.currentThread().isInterrupted()) {
                game.play(0, ATTACK);
              }
            });

    assertThat(game.notice()).isEqualTo("Could not save");
    assertThat(printed).contains(saveFile.toString());
  }

  @Test
  void aMissingOrDamagedSaveIsReportedAndChangesNothing() throws IOException {
    play(game, 20);
    long before = game.world().checksum();

    game.load();
    assertThat(game.notice()).isEqualTo("Nothing saved yet");
    Files.writeString(saveFile, "not a save");
    assertThat(errorOutputOf(game::load)).contains(saveFile.toString(), "not a Colonnade save");
    assertThat(game.notice()).isEqualTo("Could not load");

    assertThat(game.world().checksum()).isEqualTo(before);
  }

  @Test
  void restartingGivesTheFirstTickAgain() {
    long start = game.world().checksum();
    play(game, 50);

    game.restart();

    assertThat(game.world().checksum()).isEqualTo(start);
  }

  private static void play(Game game, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      game.play(STEP, ATTACK);
    }
  }

  private static long tick(Game game) {
    return game.world().time().tickCount();
  }

  private static String errorOutputOf(Runnable action) {
    PrintStream console = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setErr(new PrintStream(printed, true, UTF_8));
    try {
      action.run();
    } finally {
      System.setErr(console);
    }
    return printed.toString(UTF_8);
  }

  private static Map<Station, Patrol> courses(ArenaWorld world) {
    Map<Station, Patrol> courses = new HashMap<>();
    for (Entity carrier : new WarshipQuery(world).entities()) {
      courses.put(world.getStation(carrier), world.getPatrol(carrier));
    }
    return courses;
  }
}
