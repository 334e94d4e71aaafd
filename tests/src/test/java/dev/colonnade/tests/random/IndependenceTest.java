package dev.colonnade.tests.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Stunned;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing but its keys changes a number. */
class IndependenceTest extends DiceFixture {
  /** Takes no entity, and skips rows by their enable bits. */
  record Dizzy(List<Entity> units, Dice dice) {
    @ForEach
    void roll(Stunned stunned, KeyedRandom random) {
      dice.body().accept(units.get(stunned.ticks()), random);
    }
  }

  private final List<Entity> units = units(2_000);
  private final SystemTask dice = Dice.forEach(this::note);
  private final Map<Entity, Long> expected = notedIn(dice);

  @Test
  void movingToOtherTablesAndRowsChangesNothing() {
    every(3).forEach(world::addFrozen);
    world.sync();
    every(2).forEach(world::removeFrozen);
    world.sync();

    assertThat(listOf(living.entities())).isNotEqualTo(units);
    assertThat(notedIn(dice)).hasSameSizeAs(units).isEqualTo(expected);
  }

  @Test
  void otherEntitiesComingAndGoingChangeNothing() {
    units(10);
    every(2).forEach(world::destroy);
    Map<Entity, Long> noted = notedIn(dice);

    assertThat(units)
        .filteredOn(world::isAlive)
        .hasSize(1_000)
        .allMatch(unit -> expected.get(unit).equals(noted.get(unit)));
  }

  @Test
  void howMuchOtherEntitiesDrawChangesNothing() {
    SystemTask greedy =
        Dice.forEach(
            (entity, random) -> {
              note(entity, random);
              longs(random, entity.index() % 5);
            });

    assertThat(notedIn(greedy)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void theNumberOfWorkersChangesNothing(int workers) {
    every(3).forEach(world::addFrozen);

    assertThat(notedIn(listing(Dice.forEachInParallel(this::note)).workers(workers)))
        .isEqualTo(expected);
  }

  @Test
  void otherSystemsAndFencesChangeNothing() {
    SystemTask other = Dice.forEach((entity, random) -> random.nextLong()).named("other");

    assertThat(notedIn(other, SystemTask.fence(), other.when(() -> false), dice, other))
        .isEqualTo(expected);
  }

  @Test
  void skippingAnEarlierListingChangesNothing() {
    assertThat(notedIn(dice.when(() -> false), dice)).isEqualTo(notedIn(dice, dice));
  }

  @Test
  void groupsAndConditionsChangeNothingEvenIfAGroupHasTheSystemsName() {
    SystemTask inner = SystemTask.group(Dice.NAME, dice.when(() -> true));

    assertThat(notedIn(SystemTask.group("outer", inner).named("renamed"))).isEqualTo(expected);
  }

  @Test
  void intervalsDeltasAndElapsedTimeChangeNothing() {
    world.resetTime(new Time(0, 0, 6));
    Map<Entity, Long> sixth = notedIn(dice);

    for (SystemTask task : List.of(dice, dice.every(3), dice.everySeconds(0.5))) {
      world.resetTime(new Time(9, 99, 5));

      assertThat(notedDuring(() -> tickOnce(task))).isEqualTo(sixth);
    }
  }

  @Test
  void changesThatArePendingInMidWalkChangeNothing() {
    SystemTask meddling =
        Dice.forEachTakingTheWorld(
            (entity, random) -> {
              world.addFrozen(units.get((points(entity) + 7) % units.size()));
              world.removePosition(entity);
              pendingUnit(0);
              note(entity, random);
            });

    assertThat(notedIn(meddling)).isEqualTo(expected);
  }

  @Test
  void aSystemThatSkipsRowsAndTakesNoEntityDrawsTheSame() {
    units.forEach(unit -> world.addStunned(unit, points(unit)));
    every(4).forEach(unit -> world.setStunnedEnabled(unit, false));

    assertThat(notedIn(DizzySystems.roll(new Dizzy(units, new Dice(this::note))).named(Dice.NAME)))
        .hasSize(1_500)
        .allSatisfy((unit, number) -> assertThat(number).isEqualTo(expected.get(unit)));
  }

  @Test
  void aTickRepeatsAfterARestoreAndAfterALoad() throws IOException {
    try (Schedule schedule = Schedule.of(world, dice)) {
      schedule.tick(1);
      Checkpoint checkpoint = world.checkpoint();
      ByteArrayOutputStream save = new ByteArrayOutputStream();
      world.save(save);
      Map<Entity, Long> second = notedDuring(() -> schedule.tick(1));

      world.restore(checkpoint);
      assertThat(notedDuring(() -> schedule.tick(1))).isEqualTo(second);

      GameWorld loaded = GameWorld.create();
      loaded.load(new ByteArrayInputStream(save.toByteArray()));
      try (Schedule other = Schedule.of(loaded, dice)) {
        assertThat(notedDuring(() -> other.tick(1))).isEqualTo(second);
      }
    }
  }

  private List<Entity> every(int step) {
    return IntStream.range(0, units.size())
        .filter(i -> i % step == 0)
        .mapToObj(units::get)
        .toList();
  }
}
