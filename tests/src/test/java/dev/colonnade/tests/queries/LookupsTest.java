package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.DrawnQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.ThawedQuery;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import org.junit.jupiter.api.Test;

/** A query remembers what it found for a table, which must never outlast the facts. */
class LookupsTest extends WorldFixture {
  @Test
  void aTableThatHandsOverAllItsRowsIsJudgedAgain() {
    Entity unit = unit(7);
    ThawedQuery thawed = new ThawedQuery(world);

    for (int round = 0; round < 2; round++) {
      assertThat(thawed.get(unit).health().points()).isEqualTo(7);
      world.add(living, new Frozen());
      assertThat(thawed.get(unit)).isNull();
      assertThat(living.get(unit).health().points()).isEqualTo(7);
      world.removeFrozen(living);
    }
  }

  @Test
  void aTableThatReplacesADroppedOneShowsItsOwnSharedValue() {
    Entity unit = unit(0);
    DrawnQuery drawn = new DrawnQuery(world);

    for (String name : new String[] {"wood", "iron", "clay", "wood"}) {
      world.addMaterial(unit, name);
      world.sync();
      assertThat(drawn.get(unit).material().name()).isEqualTo(name);
    }
  }

  @Test
  void rowsSpawnedPastTheCapacityAreFoundBesideTheOthers() {
    Entity first = unit(1);
    Living early = living.get(first);
    world.spawnMany(100, Unit.of(2));
    Entity last = pendingUnit(3);
    Living late = living.get(last);
    world.spawnMany(1_000, Unit.of(2));

    early.health().points(10);
    late.health().points(30);
    world.sync();

    assertThat(points(first)).isEqualTo(10);
    assertThat(points(last)).isEqualTo(30);
  }
}
