package dev.colonnade.tests.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whichever way rows move between tables, each entity has its own values and no others. */
class MovedRowsTest extends WorldFixture {
  @Query(without = Health.class)
  interface Harmless {
    Entity entity();
  }

  @Test
  void twoNeighboursOfALargeTableThatChangeInReverseKeepTheirValues() {
    List<Entity> units = units(10_000);
    // Changes are noted in blocks of rows, and these two lie on either side of a border.
    List<Entity> changed = List.of(units.get(1024), units.get(1023));

    changed.forEach(world::addFrozen);
    world.sync();

    assertThat(changed).extracting(this::points).containsExactly(1024, 1023);
    assertThat(allPoints()).hasSameSizeAs(units).doesNotHaveDuplicates();
  }

  @Test
  void recordedAddsToOverlappingStretchesOfATableReachJustThoseEntities() {
    List<Entity> units = units(1_500);

    units.subList(710, 1_400).forEach(unit -> world.commands().addStunned(unit, 1));
    units.subList(10, 1_000).forEach(unit -> world.commands().addStunned(unit, 2));
    world.apply();

    assertThat(units.subList(0, 10)).noneMatch(world::hasStunned);
    assertThat(units.subList(10, 1_000)).extracting(world::getStunned).containsOnly(new Stunned(2));
    assertThat(units.subList(1_000, 1_400))
        .extracting(world::getStunned)
        .containsOnly(new Stunned(1));
    assertThat(units.subList(1_400, 1_500)).noneMatch(world::hasStunned);
  }

  @Test
  void manyRowsThatChangeInReverseArriveInTheirOldOrder() {
    List<Entity> units = units(1_000);

    for (int row = units.size() - 1; row >= 0; row--) {
      world.addFrozen(units.get(row));
    }
    world.sync();

    assertThat(allPoints()).hasSameSizeAs(units).isSorted();
  }

  @Test
  void aQueryWideAddLeavesAloneTheRowsThatWereInItsDestination() {
    Entity moved = world.spawn(BULLET);
    Entity resident = world.spawn(BULLET);
    world.addHealth(resident, 1);

    world.add(new HarmlessQuery(world), new Health(2));

    assertThat(List.of(points(resident), points(moved))).containsExactly(1, 2);
  }

  @Test
  void aQueryWideAddThatFindsEveryRowDisabledMovesNothing() {
    Entity unit = unit(1);
    world.addStunned(unit, 1);
    world.setStunnedEnabled(unit, false);

    world.add(new DazedQuery(world), new Frozen());

    assertThat(world.hasFrozen(unit)).isFalse();
  }

  @Test
  void aNewcomerToATableThatAQueryWideAddEmptiedLacksTheAddedComponent() {
    units(10);
    world.add(living, new Velocity(1, 2));

    Entity newcomer = unit(7);

    assertThat(world.hasVelocity(newcomer)).isFalse();
    assertThatIllegalArgumentException().isThrownBy(() -> world.getVelocity(newcomer));
  }

  @Test
  void aDisabledComponentThatIsRemovedAndAddedAgainBeforeItsRowMovesIsEnabled() {
    Entity unit = unit(1);
    world.addStunned(unit, 1);
    world.setStunnedEnabled(unit, false);
    world.sync();

    world.removeStunned(unit);
    world.addStunned(unit, 2);

    assertThat(world.isStunnedEnabled(unit)).isTrue();
    world.sync();
    assertThat(world.isStunnedEnabled(unit)).isTrue();
  }

  @Test
  void aComponentThatArrivedDisabledDoesNotDisableTheNextToArrive() {
    List<Entity> units = units(2);
    world.addStunned(units.get(0), 1);
    world.setStunnedEnabled(units.get(0), false);
    world.sync();

    world.addStunned(units.get(1), 1);
    world.sync();

    assertThat(units).extracting(world::isStunnedEnabled).containsExactly(false, true);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 20})
  void aQueryFollowsAnEntityThatKeepsChangingBeforeItsRowMoves(int othersChanged) {
    DazedQuery dazed = new DazedQuery(world);
    Entity unit = unit(1);
    units(othersChanged).forEach(world::addFrozen);
    world.addVelocity(unit, 1, 2);

    for (int ticks = 0; ticks < 5; ticks++) {
      assertThat(dazed.entities()).isEmpty();
      world.addStunned(unit, ticks);
      assertThat(collect(dazed, row -> row.stunned().ticks())).containsExactly(ticks);
      world.removeStunned(unit);
    }

    assertThat(world.getVelocity(unit)).isEqualTo(new Velocity(1, 2));
  }

  @Test
  void anAddOverwritesTheRightRowBeforeASyncPoint() {
    units(3);
    Entity reshaped = unit(3);
    world.addVelocity(reshaped, 1, 1);
    world.addVelocity(reshaped, 2, 2);
    List<Entity> spawned = IntStream.range(0, 20).mapToObj(this::pendingUnit).toList();

    spawned.forEach(unit -> world.addHealth(unit, 7));
    world.sync();

    assertThat(world.getVelocity(reshaped)).isEqualTo(new Velocity(2, 2));
    assertThat(spawned).extracting(this::points).containsOnly(7);
  }

  @Test
  void aWalkReachesNeitherWhatItSpawnsNorWhatItDestroysAhead() {
    List<Entity> units = units(4);
    world.addHealth(world.spawn(), 5);
    world.sync();
    List<Integer> visited = new ArrayList<>();

    for (Living row : living) {
      int points = row.health().points();
      visited.add(points);
      if (points == 5) {
        pendingUnit(9);
      } else if (points == 0) {
        world.destroy(units.get(2));
      }
    }

    assertThat(visited).containsExactly(5, 0, 1, 3);
  }
}
