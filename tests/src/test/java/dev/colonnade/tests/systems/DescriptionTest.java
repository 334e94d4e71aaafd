package dev.colonnade.tests.systems;

import static dev.colonnade.SystemTask.fence;
import static dev.colonnade.SystemTask.group;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Tasks;
import org.junit.jupiter.api.Test;

class DescriptionTest extends ScheduleFixture {
  private final Schedule schedule =
      schedule(
          logging("input").when(() -> true).when(() -> true),
          group(
                  "combat",
                  idle("think").every(10),
                  group("buffs", idle("pulse")).everySeconds(0.5),
                  Tasks.forEachInParallel((entity, health, x) -> x.addFrozen(entity))
                      .named("chill"),
                  idle("rest").when(() -> false),
                  fence().named("deaths"))
              .when(() -> true));

  @Test
  void afterARunItShowsGroupsIntervalsConditionsAndWhatWasSkipped() {
    units(3);
    world.onAddFrozen((entity, tag) -> {});

    schedule.tick(1);

    assertThat(withoutTimes(schedule.describe()))
        .isEqualTo(
            """
            Schedule (workers: 1), with the last run's times summed over threads
              start #
              stage 1
                input #  when its 2 conditions hold (#)
              group combat  when its condition holds (#)
                stage 2, whose systems overlap (waits because combat has a condition)
                  think #  every 10 ticks, skipped, parallel
                group buffs  every 0.5 seconds
                  stage 2, continued
                    pulse #  parallel, partitions: 1
                stage 2, continued
                  chill #  rows: 3, parallel, partitions: 1
                stage 3 (waits because rest has a condition)
                  rest #  when its condition holds (#), skipped, parallel
                deaths #  commands: 3
                  hooks #  changes: 3
              end #
            """);
  }

  @Test
  void timingsGiveEachSystemTheStageThatItShowsAndAllElseNone() {
    assertThat(schedule.timings())
        .filteredOn(timing -> timing.stage() != 0)
        .extracting(timing -> timing.name() + " " + timing.stage())
        .containsExactly("input 1", "think 2", "pulse 2", "chill 2", "rest 3");
  }

  @Test
  void beforeAnyRunNothingIsCalledSkipped() {
    assertThat(schedule.describe()).contains("every 10 ticks").doesNotContain("skipped");
  }

  private static SystemTask idle(String name) {
    return Tasks.recordingInParallel(x -> {}).named(name);
  }

  private static String withoutTimes(String description) {
    return description.replaceAll("\\d+\\.\\d{3} ms", "#").replaceAll(" +#", " #") + "\n";
  }

  @Test
  void whatAFailedRunNeverReachedIsNotCalledSkipped() {
    SystemTask failing = SystemTask.of("failing", () -> world.getHealth(Entity.NONE));
    Schedule schedule = schedule(failing, logging("unreached").when(() -> true));
    assertThatIllegalArgumentException().isThrownBy(() -> schedule.tick(1));

    assertThat(schedule.describe()).contains("unreached").doesNotContain("skipped");
  }
}
