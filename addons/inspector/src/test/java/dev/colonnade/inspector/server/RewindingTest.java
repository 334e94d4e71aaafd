package dev.colonnade.inspector.server;

import static dev.colonnade.inspector.server.Visit.id;
import static dev.colonnade.inspector.server.Visit.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.inspector.Inspector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RewindingTest {
  private static final long PLENTY = 1 << 26;

  @AutoClose private final Visit visit = new Visit();
  private final TownWorld world = visit.world;

  @Test
  void aPauseHoldsTheProgramAndAStepLetsOneTickThrough() {
    visit.start(Inspector.Builder::allowPause).play(2);
    visit.post("pause", Map.of()).ok();
    visit.play(5);

    assertThat(visit.post("step", Map.of()).ok().get("tick").asText()).isEqualTo("3");
    visit.play(5);
    assertThat(world.time().tickCount()).isEqualTo(3);
    visit.post("resume", Map.of()).ok();
    visit.play(5);
    assertThat(world.time().tickCount()).isEqualTo(8);
  }

  @Test
  void aStepLastsUntilAFixedStepHasTickedAndSaysSoIfNothingDoes() {
    Schedule.FixedStep clock = visit.schedule.fixedStep(1);
    visit.start(Inspector.Builder::allowPause).play(1);
    visit.post("pause", Map.of()).ok();
    visit.idleFrame = () -> clock.advance(visit.inspector.serve() ? 0.1 : 0);
    assertThat(visit.post("step", Map.of()).ok().get("tick").asText()).isEqualTo("2");

    visit.idleFrame = visit.inspector::serve;
    assertThat(visit.post("step", Map.of()).error()).contains("no tick");
    assertThat(visit.inspector.serve()).isFalse();
  }

  @Test
  void aFieldIsPlottedOverTheTicksWithAGapOnceItsEntityDied() {
    Entity ann = visit.spawn("Ann", 0, 3);
    List<String> restores = new ArrayList<>();
    world.onRestore(() -> restores.add("restore"));
    world.setWeather(new Town.Weather(2));
    visit.start(builder -> builder.allowRewind(PLENTY)).play(4);
    JsonNode plot = visit.read("plot", "entity=" + id(ann), "field=Health.points");

    assertThat(texts(plot.get("ticks"))).containsExactly("0", "1", "2", "3", "4");
    assertThat(texts(plot.get("values"))).containsExactly("3", "2", "1", null, null);
    assertThat(texts(visit.read("plot", "field=Weather.wind").get("values"))).containsOnly("2.0");
    assertThat(restores).isEmpty();
  }

  @Test
  void anEditInThePastStartsANewTimelineAndARefusedOneDoesNot() {
    Entity ann = visit.spawn("Ann", 0, 50);
    visit.start(builder -> builder.allowRewind(PLENTY).allowEdits()).play(6);
    visit.post("seek", Map.of("position", 2)).ok();
    assertThat(visit.set(ann, "Health.points", "many").status()).isEqualTo(400);
    assertThat(visit.status().at("/history/last").asText()).isEqualTo("6");

    visit.set(ann, "Health.points", "9").ok();
    visit.post("step", Map.of()).ok();

    assertThat(texts(visit.read("plot", "entity=" + id(ann), "field=Health.points").get("values")))
        .containsExactly("50", "49", "9", "8");
  }

  @Test
  void theProgramHearsOfEachRewindAndEditAndOfNothingElse() {
    Entity ann = visit.spawn("Ann", 0, 50);
    List<Integer> heard = new ArrayList<>();
    Runnable listener = () -> heard.add(world.getHealth(ann).points());
    visit.start(builder -> builder.allowRewind(PLENTY).allowEdits().afterChange(listener)).play(3);

    visit.post("step", Map.of()).ok();
    visit.post("seek", Map.of("position", 1)).ok();
    assertThat(visit.set(ann, "Health.points", "many").status()).isEqualTo(400);
    visit.set(ann, "Health.points", "9").ok();
    visit.post("resume", Map.of()).ok();

    assertThat(heard).containsExactly(49, 9);
  }

  @Test
  void withSparseCheckpointsThePresentIsStillThereToComeBackTo() {
    visit.spawn("Ann", 0, 50);
    visit.start(builder -> builder.allowRewind(PLENTY).checkpointEvery(4)).play(10);
    world.spawn();
    long present = world.checksum();

    assertThat(visit.post("seek", Map.of("tick", "7")).ok().get("tick").asText()).isEqualTo("4");
    assertThat(visit.post("seek", Map.of("position", 99)).ok().at("/history/position").isNull())
        .isTrue();
    assertThat(world.checksum()).isEqualTo(present);
  }

  @Test
  void theProgramsOwnRollbackDropsTheTicksThatItAbandons() {
    visit.start(builder -> builder.allowRewind(PLENTY)).play(2);
    Checkpoint own = world.checkpoint();
    visit.play(5);
    world.restore(own);
    visit.play(1);

    assertThat(texts(visit.read("plot", "field=Weather.wind").get("ticks")))
        .containsExactly("0", "1", "2", "3");
  }

  @Test
  void theHistoryKeepsWithinItsMemoryAsTheWorldGrowsAndSaysWhenItCannot() {
    long limit = 1 << 20;
    visit.start(builder -> builder.allowRewind(limit));
    JsonNode history = visit.status().get("history");
    while (history.get("problem").isNull()) {
      assertThat(history.get("bytes").asLong()).isLessThanOrEqualTo(limit);
      assertThat(world.entityCount()).isLessThan(100_000);
      for (int i = 0; i < 1000; i++) {
        world.addRange(world.spawn(), 0, 1);
      }
      visit.play(20);
      history = visit.status().get("history");
      assertThat(history.get("count").asLong() * world.checkpoint().bytes())
          .isLessThanOrEqualTo(limit);
    }

    assertThat(history.get("problem").asText()).contains("1,048,576", "allowRewind");
    assertThat(visit.post("seek", Map.of("position", 0)).status()).isEqualTo(409);
    assertThat(visit.inspector.isPaused()).isFalse();
    world.clear();
    world.trim();
    visit.play(200);
    assertThat(visit.status().at("/history/problem").isNull()).isTrue();
  }

  @Test
  void theSpareRoomOfReusedCheckpointsNeverEndsTheHistory() {
    List<Entity> crowd = Stream.generate(() -> visit.spawn("", 0, -1)).limit(5000).toList();
    long room = 3 * world.checkpoint().bytes();
    visit.start(builder -> builder.allowRewind(room));

    for (int tick = 0; tick < 40; tick++) {
      for (int i = 0; i < crowd.size(); i++) {
        world.addTeam(crowd.get(i), i < 8 ? i : tick % 8);
      }
      visit.play(1);
      assertThat(visit.status().at("/history/count").asInt()).isPositive();
    }
  }

  @Test
  void aProgramThatOnlyRunsStepsByOneFrame() {
    Entity ann = visit.spawn("Ann", 0, 50);
    visit.start(Inspector.Builder::allowPause).post("pause", Map.of()).ok();
    visit.idleFrame =
        () -> {
          if (visit.inspector.serve()) {
            visit.schedule.run(1);
          }
        };
    visit.post("step", Map.of()).ok();

    assertThat(world.getHealth(ann).points()).isEqualTo(49);
  }

  @Test
  void randomSeeksStepsAndResumesGiveTheWorldsOfAnUndisturbedRun() {
    Random random = new Random(Long.getLong("model.seed", 1));
    List<Long> checksums = new ArrayList<>();
    try (Visit model = new Visit()) {
      for (int i = 0; i < 200; i++) {
        int health = 1 + random.nextInt(100);
        model.spawn("e" + i, i, health);
        visit.spawn("e" + i, i, health);
      }
      for (int tick = 0; tick < 1000; tick++) {
        checksums.add(model.world.checksum());
        model.schedule.tick(1);
      }
    }
    long room = 12 * world.checkpoint().bytes();
    visit.start(builder -> builder.allowRewind(room)).play(3);

    for (int i = 0; i < 80; i++) {
      JsonNode history = visit.status().get("history");
      long expected = world.time().tickCount();
      switch (random.nextInt(4)) {
        case 0 -> {
          visit.post("step", Map.of()).ok();
          expected++;
        }
        case 1 -> {
          visit.post("resume", Map.of()).ok();
          visit.play(7);
          expected += 7;
        }
        default -> {
          int position = random.nextInt(history.get("count").asInt());
          visit.post("seek", Map.of("position", position)).ok();
          expected = history.get("first").asLong() + position;
        }
      }
      assertThat(world.time().tickCount()).isEqualTo(expected);
      assertThat(world.checksum()).isEqualTo(checksums.get((int) expected));
    }
  }
}
