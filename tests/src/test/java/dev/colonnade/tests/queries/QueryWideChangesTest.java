package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.AnythingQuery;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.ThawedQuery;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QueryWideChangesTest extends WorldFixture {
  private final ThawedQuery thawed = new ThawedQuery(world);

  @ParameterizedTest
  @EnumSource
  void addReachesEveryMatchWhetherOrNotItsDestinationHasRows(Route route) {
    List<Entity> units = units(300);
    units.subList(0, 100).forEach(world::addVisible);
    units.subList(250, 300).forEach(unit -> world.addVelocity(unit, 9, 9));
    Entity bystander = world.spawn(BULLET);
    world.sync();

    route.change(world, x -> x.add(living, new Velocity(1, 2)));

    assertThat(units).map(world::getVelocity).containsOnly(new Velocity(1, 2));
    assertThat(units).map(this::points).isEqualTo(IntStream.range(0, 300).boxed().toList());
    assertThat(world.getVelocity(bystander)).isEqualTo(BULLET.velocity());
  }

  @ParameterizedTest
  @EnumSource
  void removeAndDestroyTouchOnlyTheMatches(Route route) {
    List<Entity> units = units(4);
    world.addFrozen(units.get(1));

    route.change(world, x -> x.removePosition(thawed));
    assertThat(units).filteredOn(world::hasPosition).containsExactly(units.get(1));

    route.change(world, x -> x.destroy(thawed));
    assertThat(units).filteredOn(world::isAlive).containsExactly(units.get(1));
    assertThat(world.entityCount()).isOne();
  }

  @ParameterizedTest
  @EnumSource
  void theMatchesAreThoseAtItsPlaceAmongTheOtherChanges(Route route) {
    List<Entity> units = units(2);
    route.change(
        world,
        x -> {
          x.spawn(Unit.of(2));
          x.addFrozen(units.get(0));
          x.add(thawed, new Health(100));
          x.spawn(Unit.of(3));
          x.addFrozen(units.get(1));
        });

    assertThat(allPoints()).containsExactlyInAnyOrder(0, 100, 100, 3);
  }

  @Test
  void aRecordedChangeMatchesAtTheReplayNotAtTheCall() {
    Entity leaves = unit(1);
    world.commands().destroy(thawed);
    world.addFrozen(leaves);
    pendingUnit(2);
    world.apply();

    assertThat(living.entities()).containsExactly(leaves);
  }

  @ParameterizedTest
  @EnumSource
  void disabledRowsStayBehind(Route route) {
    List<Entity> units = units(200);
    world.add(living, new Stunned(1));
    List<Entity> disabled = units.stream().filter(unit -> points(unit) % 3 == 0).toList();
    disabled.forEach(unit -> world.setStunnedEnabled(unit, false));
    DazedQuery dazed = new DazedQuery(world);

    route.change(world, x -> x.add(dazed, new Frozen()));
    assertThat(thawed.entities()).containsExactlyInAnyOrderElementsOf(disabled);

    route.change(world, x -> x.destroy(dazed));
    assertThat(living.entities()).containsExactlyInAnyOrderElementsOf(disabled);
  }

  @Test
  void aTableThatHandedOverItsRowsTakesNewOnes() {
    units(3);
    world.add(living, new Frozen());
    unit(3);
    world.removeFrozen(living);
    world.add(living, new Frozen());
    unit(4);

    assertThat(allPoints()).containsExactlyInAnyOrder(0, 1, 2, 3, 4);
    assertThat(thawed.count()).isOne();
  }

  @ParameterizedTest
  @EnumSource
  void destroyCascadesToEntitiesInsideAndOutsideTheQuery(Route route) {
    List<Entity> units = units(3);
    Entity outsideChild = world.spawn();
    Entity admirer = world.spawn();
    world.attach(units.get(0), units.get(1));
    world.attach(outsideChild, units.get(0));
    world.addLikes(admirer, units.get(2), 1);

    route.change(world, x -> x.destroy(living));

    assertThat(new AnythingQuery(world).entities()).containsExactly(admirer);
    assertThat(world.likesTargets(admirer)).isEmpty();
  }
}
