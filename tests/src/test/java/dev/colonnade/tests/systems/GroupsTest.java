package dev.colonnade.tests.systems;

import static dev.colonnade.SystemTask.fence;
import static dev.colonnade.SystemTask.group;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import org.junit.jupiter.api.Test;

class GroupsTest extends ScheduleFixture {
  @Test
  void nestedGroupsRunTheirMembersInListedOrder() {
    tickOnce(
        logging("a"),
        group("outer", logging("b"), group("inner", logging("c")), group("empty"), logging("d")),
        logging("e"));

    assertThat(log).containsExactly("a", "b", "c", "d", "e");
  }

  @Test
  void theEndOfAGroupAppliesNothingButAFenceInOneAppliesAllEarlierCommands() {
    tickOnce(group("first", SPAWN), counting(), group("second", SPAWN, fence(), counting()));

    assertThat(log).containsExactly("0 alive", "2 alive");
  }

  @Test
  void aSkippedGroupSkipsItsFences() {
    tickOnce(SPAWN, group("off", logging("member"), fence()).when(() -> false), counting());

    assertThat(log).containsExactly("0 alive");
    assertThat(living.count()).isOne();
  }

  @Test
  void aBudgetIsRenewedOnlyByAFenceThatRuns() {
    Schedule schedule =
        build(Schedule.builder(world).add(SPAWN, fence().every(2), SPAWN).commandBudget(1));

    schedule.tick(1);
    assertThat(living.count()).isOne();
    schedule.tick(1);
    assertThat(living.count()).isEqualTo(3);
  }

  @Test
  void aTaskFromARunnableEndsWithASyncPointThatAppliesNoCommands() {
    world.onAddHealth((entity, health) -> log.add("added " + health.points()));

    tickOnce(SPAWN, SystemTask.of("input", () -> world.spawn(Unit.of(2))), counting());

    assertThat(log).containsExactly("added 2", "1 alive", "added 1");
  }

  @Test
  void derivingATaskLeavesTheOriginalAsItWas() {
    SystemTask original = logging("original").when(() -> true);

    tickOnce(
        original.when(() -> false),
        original.every(2),
        original.everySeconds(2),
        original.named("other").when(() -> false),
        original);

    assertThat(log).containsExactly("original");
    assertThat(original.name()).isEqualTo("original");
  }

  @Test
  void aGroupKeepsItsMembersWhenTheirArrayChanges() {
    SystemTask[] members = {logging("kept")};
    SystemTask group = group("group", members);
    members[0] = logging("later");

    tickOnce(group);

    assertThat(log).containsExactly("kept");
  }

  @Test
  void oneGroupCanBeListedTwiceAndInAnotherWorld() {
    SystemTask group = group("wave", SPAWN, fence());
    GameWorld other = GameWorld.create();

    tickOnce(group, group);
    build(Schedule.builder(other).add(group)).tick(1);

    assertThat(world.entityCount()).isEqualTo(2);
    assertThat(other.entityCount()).isOne();
  }

  @Test
  void aNameSurvivesConditionsAndIntervalsAndTheySurviveANewName() {
    SystemTask guarded =
        Tasks.running(() -> log.add("ran")).when(answering("asked", true)).every(2);
    SystemTask renamed = guarded.named("renamed");

    tick(schedule(renamed), 1, 1);

    assertThat(guarded.name()).endsWith("Once.serial");
    assertThat(renamed.name()).isEqualTo("renamed");
    assertThat(log).containsExactly("asked", "ran");
  }

  @Test
  void groupsRunUpToTheirLimitOfDepthAndAreRefusedPastIt() {
    SystemTask task = logging("innermost");
    for (int depth = 0; depth < 256; depth++) {
      task = group("level", task).when(() -> true);
    }
    SystemTask deepest = task;
    tickOnce(deepest);

    assertThat(log).containsExactly("innermost");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> group("excess", deepest))
        .withMessageContainingAll("excess", "256");
  }
}
