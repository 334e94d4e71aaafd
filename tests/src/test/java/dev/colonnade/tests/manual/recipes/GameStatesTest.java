package dev.colonnade.tests.manual.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.SystemTask;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameStatesTest {
  // @start region=game-state
  enum Mode {
    SHOP,
    FIGHT
  }

  @Singleton
  record State(Mode mode) {}

  // @end

  @Schema(State.class)
  interface Campaign {}

  private final CampaignWorld world = CampaignWorld.create();
  private final List<String> ran = new ArrayList<>();
  private final SystemTask trade = logging("trade");
  private final SystemTask move = logging("move");
  private final SystemTask attack = logging("attack");
  private final SystemTask draw = logging("draw");
  private boolean paused;

  // @start region=game-state-schedules
  final Schedule rules =
      Schedule.of(
          world,
          trade.when(() -> world.getState().mode() == Mode.SHOP),
          SystemTask.group("fight", move, attack)
              .when(() -> world.getState().mode() == Mode.FIGHT));

  final Schedule drawing = Schedule.of(world, draw);

  void frame(float seconds) {
    if (!paused) {
      rules.tick(seconds);
    }
    drawing.run(seconds);
  }

  // @end

  @Test
  void eachModeRunsItsOwnSystems() {
    frame(1);
    world.setState(Mode.FIGHT);
    frame(1);

    assertThat(ran).containsExactly("trade", "draw", "move", "attack", "draw");
  }

  @Test
  void pausedGameIsDrawnWhileItsClockStands() {
    frame(1);
    paused = true;
    frame(1);

    assertThat(ran).containsExactly("trade", "draw", "draw");
    assertThat(world.time().elapsed()).isEqualTo(1);
  }

  private SystemTask logging(String name) {
    return SystemTask.of(name, () -> ran.add(name));
  }
}
