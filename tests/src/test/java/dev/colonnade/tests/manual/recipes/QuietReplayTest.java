package dev.colonnade.tests.manual.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.Time;
import dev.colonnade.WorldEvent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class QuietReplayTest {
  @WorldEvent
  record Sound(String name) {}

  @Schema(Sound.class)
  interface Match {}

  @Run
  static void drum(Time time, MatchCommands commands) {
    commands.emitSound("beat " + time.tickCount());
  }

  private static final float STEP = 1 / 60f;

  private final MatchWorld world = MatchWorld.create();
  @AutoClose private final Schedule schedule = Schedule.of(world, QuietReplayTestSystems.drum());
  private final List<String> played = new ArrayList<>();

  // @start region=quiet-replay
  boolean replaying;

  void listen() {
    world.onEmitSound(
        sound -> {
          if (!replaying) {
            play(sound.name());
          }
        });
  }

  void replayFrom(Checkpoint confirmed) {
    long now = world.time().tickCount();
    world.restore(confirmed);
    replaying = true;
    try {
      while (world.time().tickCount() < now) {
        schedule.tick(STEP);
      }
    } finally {
      replaying = false;
    }
  }

  // @end

  private void play(String name) {
    played.add(name);
  }

  @Test
  void eachTicksSoundIsPlayedOnceThoughTheTickRunsTwice() {
    listen();
    Checkpoint confirmed = world.checkpoint();
    schedule.tick(STEP);
    schedule.tick(STEP);

    world.emitSound("pending");
    replayFrom(confirmed);
    schedule.tick(STEP);

    assertThat(played).containsExactly("beat 1", "beat 2", "pending", "beat 3");
  }
}
