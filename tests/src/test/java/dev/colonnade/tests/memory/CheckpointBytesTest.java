package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Compares what a checkpoint says that it holds with what it adds to the weight of its world. */
class CheckpointBytesTest extends WorldFixture {
  @Test
  void anEmptyWorldsCheckpointCountsItsOwnObjects() {
    assertWeighs(world.checkpoint());
  }

  @Test
  void largeTablesCountWithTheirFreeSlots() {
    world.spawnMany(100_000, BULLET);
    units(50_000).subList(0, 20_000).forEach(world::destroy);

    assertWeighs(world.checkpoint());
  }

  @Test
  void thousandsOfSmallTablesCountFromTheStartWhatRemainsOnceTheWorldDropsThem() {
    for (Entity unit : units(2_000)) {
      world.addMaterial(unit, unit.toString());
      world.addStunned(unit, 1);
    }
    Checkpoint checkpoint = world.checkpoint();
    long atFirst = checkpoint.bytes();

    world.clear();
    world.trim();

    assertWeighs(checkpoint);
    assertThat(checkpoint.bytes()).isEqualTo(atFirst);
  }

  @Test
  void edgesCount() {
    List<Entity> units = units(1_000);
    for (Entity source : units) {
      units.subList(0, 50).forEach(target -> world.addLikes(source, target, 1));
      world.attach(world.spawn(), source);
    }

    assertWeighs(world.checkpoint());
  }

  @Test
  void theRowsOfRemovedEdgesCount() {
    List<Entity> units = units(5_000);
    units.forEach(unit -> world.addTargeting(unit, unit, 1));
    Checkpoint linked = world.checkpoint();
    units.forEach(unit -> world.removeTargeting(unit, unit));

    Checkpoint unlinked = world.checkpoint();

    assertThat(unlinked.bytes() - linked.bytes())
        .isCloseTo(Weight.of(world, unlinked) - Weight.of(world, linked), withinPercentage(10));
  }

  @Test
  void anEmptyTableCostsACheckpointNothing() {
    world.destroy(world.spawn(BULLET));
    long withTable = world.checkpoint().bytes();
    assertThat(world.tables()).hasSize(1);

    world.trim();

    assertThat(world.checkpoint().bytes()).isCloseTo(withTable, withinPercentage(5));
  }

  @Test
  void aRefilledCheckpointCountsTheRoomThatItsShrunkenWorldNoLongerNeeds() {
    List<Entity> units = units(50_000);
    List<Entity> doomed = units.subList(1, units.size());
    doomed.forEach(unit -> world.addLikes(unit, unit, 1));
    Checkpoint checkpoint = world.checkpoint();
    doomed.forEach(world::destroy);
    world.trim();

    world.checkpointInto(checkpoint);

    assertWeighs(checkpoint);
    assertThat(checkpoint.bytes()).isGreaterThan(2 * world.checkpoint().bytes());
  }

  private void assertWeighs(Checkpoint checkpoint) {
    long weight = Weight.of(world, checkpoint) - Weight.of(world);
    assertThat(checkpoint.bytes()).isCloseTo(weight, withinPercentage(10));
  }
}
