package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Allocations;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Visible;
import dev.colonnade.tests.fixture.WorldFixture;
import org.junit.jupiter.api.Test;

/** A change of many rows takes the arrays that hold them already, even the first time. */
class BulkCopiesTest extends WorldFixture {
  private static final int COUNT = 20_000;

  @Test
  void aQueryWideChangeHandsItsArraysToAnEmptyTable() {
    // On one row first, so that loading classes is not counted.
    unit(0);
    world.add(living, new Visible());
    world.clear();
    world.trim();
    world.spawnMany(COUNT, Unit.of(1));
    world.sync();

    long bytes = Allocations.during(() -> world.add(living, new Visible()));

    assertThat(bytes).isLessThan(COUNT);
    assertThat(world.hasVisible(living.first().entity())).isTrue();
  }

  @Test
  void theSyncPointAfterManySpawnsOnTheWorldDoesNotAllocateTheirRowsAgain() {
    unit(1);
    world.spawnMany(COUNT, Unit.of(2));

    long bytes = Allocations.during(world::sync);

    assertThat(bytes).isLessThan(COUNT);
    assertThat(allPoints()).hasSize(COUNT + 1).startsWith(1, 2).endsWith(2);
  }

  @Test
  void spawnsThatJustFillTheReservedRoomTakeNoMore() {
    world.reserve(COUNT, Unit.class);
    long reserved = tableBytes();

    world.spawnMany(COUNT, Unit.of(1));

    assertThat(tableBytes()).isEqualTo(reserved);
  }

  @Test
  void theFirstRefillOfACheckpointUsesTheRoomThatItHas() {
    Entity parent = world.spawn();
    units(COUNT).forEach(unit -> world.attach(unit, parent));
    Checkpoint checkpoint = world.checkpoint();

    assertThat(Allocations.during(() -> world.checkpointInto(checkpoint))).isLessThan(COUNT);
  }

  @Test
  void oneSpawnIntoAFullTableMakesNoSecondCopyOfItsColumns() {
    world.spawnMany(COUNT, Unit.of(1));
    world.trim();
    long full = tableBytes();

    pendingUnit(2);

    assertThat(tableBytes()).isLessThan(2 * full);
  }
}
