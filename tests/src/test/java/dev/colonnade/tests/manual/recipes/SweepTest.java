package dev.colonnade.tests.manual.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.SystemTask;
import java.util.List;
import org.junit.jupiter.api.Test;

class SweepTest {
  @Singleton
  record Contagion(float chance) {}

  @Singleton
  record Cases(int count) {}

  @Schema({Contagion.class, Cases.class})
  interface Town {}

  @Run
  static void infect(Contagion contagion, CasesRef cases, KeyedRandom random) {
    if (random.nextFloat() < contagion.chance()) {
      cases.count(cases.count() + 1);
    }
  }

  private final SystemTask epidemic = SweepTestSystems.infect();

  // @start region=small-sweep
  List<Integer> sweep(List<Float> chances, long seed) {
    return chances.parallelStream().map(chance -> casesAfterAYear(chance, seed)).toList();
  }

  int casesAfterAYear(float chance, long seed) {
    TownWorld world = TownWorld.create();
    world.setContagion(chance);
    try (Schedule schedule = Schedule.builder(world).add(epidemic).seed(seed).build()) {
      for (int day = 0; day < 365; day++) {
        schedule.tick(1);
      }
    }
    return world.getCases().count();
  }

  // @end

  @Test
  void runsOnSeveralThreadsGiveWhatEachGivesAlone() {
    assertThat(sweep(List.of(0f, 0.2f, 0.7f, 1f), 42))
        .containsExactly(0, casesAfterAYear(0.2f, 42), casesAfterAYear(0.7f, 42), 365)
        .doesNotHaveDuplicates()
        .isSorted();
  }
}
