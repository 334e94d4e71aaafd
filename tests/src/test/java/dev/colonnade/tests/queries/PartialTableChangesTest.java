package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Query-wide changes where enable bits leave only some of a table's rows matching. */
class PartialTableChangesTest extends WorldFixture {
  private static final int ROWS = 200;

  private final DazedQuery dazed = new DazedQuery(world);

  @Test
  void destroyTakesOnlyTheEnabledRows() {
    List<Entity> units = stun(PartialTableChangesTest::isThird);

    world.destroy(dazed);

    IntStream.range(0, ROWS)
        .forEach(i -> assertThat(world.isAlive(units.get(i))).isEqualTo(!isThird(i)));
    assertThat(living.count()).isEqualTo(133);
  }

  @Test
  void addLeavesTheValuesThatTheDestinationAlreadyHeld() {
    Entity resident = unit(-1);
    world.addStunned(resident, 0);
    world.setStunnedEnabled(resident, false);
    world.addVelocity(resident, 7, 7);
    List<Entity> units = stun(PartialTableChangesTest::isThird);

    world.add(dazed, new Velocity(1, 2));

    assertThat(world.getVelocity(resident)).isEqualTo(new Velocity(7, 7));
    assertThat(units.stream().filter(world::hasVelocity))
        .hasSize(67)
        .allMatch(unit -> isThird(points(unit)))
        .allMatch(unit -> world.getVelocity(unit).equals(new Velocity(1, 2)));
  }

  @Test
  void addToAWholeTableLeavesTheDisabledRowsOfItsDestination() {
    Entity resident = unit(-1);
    world.addStunned(resident, 0);
    world.setStunnedEnabled(resident, false);
    world.addVelocity(resident, 7, 7);
    List<Entity> units = stun(i -> true);

    world.add(dazed, new Velocity(1, 2));

    assertThat(world.getVelocity(resident)).isEqualTo(new Velocity(7, 7));
    assertThat(units).extracting(world::getVelocity).containsOnly(new Velocity(1, 2));
  }

  @Test
  void hooksHearOnlyOfTheEnabledRows() {
    List<Entity> enabled =
        stun(PartialTableChangesTest::isThird).stream().filter(dazed::contains).toList();
    List<Entity> frozen = new ArrayList<>();
    List<Entity> destroyed = new ArrayList<>();
    world.onAddFrozen((entity, tag) -> frozen.add(entity));
    world.onRemoveHealth((entity, old) -> destroyed.add(entity));

    world.add(dazed, new Frozen());
    world.destroy(dazed);

    assertThat(frozen).hasSize(67).isEqualTo(enabled).isEqualTo(destroyed);
  }

  @Test
  void addToNoMatchChangesNothing() {
    Entity resident = stun(i -> false).get(0);
    world.addVelocity(resident, 7, 7);

    world.add(dazed, new Velocity(1, 2));

    assertThat(world.getVelocity(resident)).isEqualTo(new Velocity(7, 7));
    assertThat(living.entities()).filteredOn(world::hasVelocity).containsExactly(resident);
  }

  @Test
  void anOverwriteReachesOnlyTheEnabledRows() {
    List<Entity> units = stun(PartialTableChangesTest::isThird);

    world.add(dazed, new Health(-1));

    IntStream.range(0, ROWS)
        .forEach(i -> assertThat(points(units.get(i))).isEqualTo(isThird(i) ? -1 : i));
  }

  @Test
  void aTableThatHandedItsRowsOverKeepsNoDisabledBit() {
    stun(i -> false);
    world.removeStunned(living);

    List<Entity> later = units(ROWS);
    world.add(living, new Stunned(1));

    assertThat(dazed.entities()).hasSize(2 * ROWS).containsAll(later);
  }

  @Test
  void aComponentThatWasRemovedFromAWholeTableCannotBeRead() {
    Entity unit = unit(1);
    world.add(living, new Frozen());
    world.add(living, new Velocity(1, 2));

    world.removeVelocity(living);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.getVelocity(unit))
        .withMessageContaining("has no Velocity");
  }

  private static boolean isThird(int row) {
    return row % 3 == 0;
  }

  private List<Entity> stun(IntPredicate enabled) {
    List<Entity> units = units(ROWS);
    for (int i = 0; i < ROWS; i++) {
      world.addStunned(units.get(i), i);
      world.setStunnedEnabled(units.get(i), enabled.test(i));
    }
    world.sync();
    return units;
  }
}
