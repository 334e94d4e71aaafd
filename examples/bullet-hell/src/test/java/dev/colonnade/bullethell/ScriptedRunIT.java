package dev.colonnade.bullethell;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.Input.Keys;
import dev.colonnade.bullethell.art.Palette;
import dev.colonnade.bullethell.data.Ammo;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.HazardQuery;
import dev.colonnade.bullethell.data.PlayerQuery;
import dev.colonnade.bullethell.play.Game;
import dev.colonnade.bullethell.rules.Simulation;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the game in a real window. It needs a display, so only {@code .ci/game} runs it. */
class ScriptedRunIT {
  private static final int TICKS_PER_FRAME = 4;

  /** One entry is run after each frame is drawn. */
  private final Queue<Runnable> script = new ArrayDeque<>();

  private Game game;
  private long saved;
  private long afterSave;

  @Test
  void playsRewindsSavesAndLoads(@TempDir Path folder) {
    approachAndFight();
    then(this::checkTheBattle);
    then(() -> saved = checksum());
    hold(1, 0, Keys.F5);
    dodge();
    then(() -> afterSave = checksum());
    then(() -> assertThat(afterSave).isNotEqualTo(saved));

    hold(10, 0, Keys.R);
    then(() -> assertThat(checksum()).as("rewound to the save").isEqualTo(saved));
    then(() -> assertThat(Screenshot.take("rewind").pixelsLike(Palette.SKY)).isGreaterThan(2_000));

    hold(5, 180, Keys.A);
    hold(1, 0, Keys.F9);
    then(() -> assertThat(checksum()).as("loaded").isEqualTo(saved));
    dodge();
    then(() -> assertThat(checksum()).as("played on alike").isEqualTo(afterSave));

    hold(1, 0, Keys.ENTER);
    then(() -> assertThat(game.world().time().tickCount()).as("restarted").isZero());
    hold(1, 0, Keys.ESCAPE);

    try (Game started = new Game(folder.resolve("quick.save"))) {
      game = started;
      Window.open(
          game,
          renderer -> {
            renderer.draw();
            script.remove().run();
          });
    }
    assertThat(script).isEmpty();
  }

  private void approachAndFight() {
    hold(100, 300);
    hold(11, 30, Keys.D, Keys.W);
    hold(9, 60, Keys.W);
    hold(30, -25);
  }

  /** Twenty frames of play, which ten of rewinding undo. */
  private void dodge() {
    hold(10, 90, Keys.S, Keys.SHIFT_LEFT);
    hold(10, 45, Keys.LEFT, Keys.SPACE);
  }

  private void checkTheBattle() {
    Screenshot screen = Screenshot.take("bullet-hell");
    ArenaWorld world = game.world();
    assertThat(new HazardQuery(world).count()).as("bullets").isGreaterThan(20_000);
    assertThat(new PlayerQuery(world).count()).as("players").isOne();
    assertThat(world.getProgress().score()).as("score").isPositive();
    for (Ammo ammo : List.of(Ammo.ROSE, Ammo.AZURE)) {
      assertThat(screen.pixelsLike(Palette.of(ammo))).as("%s bullets", ammo).isGreaterThan(2_000);
    }
    assertThat(screen.pixelsLike(Palette.MINT)).as("the player and HUD").isGreaterThan(1_000);
  }

  private void hold(int frames, int aimDegrees, Integer... keys) {
    Input input = new ScriptedInput(aimDegrees, keys);
    for (int frame = 0; frame < frames; frame++) {
      then(() -> Keyboard.drive(game, input, TICKS_PER_FRAME * Simulation.STEP));
    }
  }

  private void then(Runnable step) {
    script.add(step);
  }

  private long checksum() {
    return game.world().checksum();
  }
}
