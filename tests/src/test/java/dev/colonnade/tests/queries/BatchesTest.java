package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchesTest extends WorldFixture {
  @Test
  void batchesAreTheLiveArraysOfEveryMatch() {
    List<Entity> units = units(100);
    units.subList(0, 30).forEach(world::addFrozen);
    world.destroy(units.get(50));
    pendingUnit(100);

    for (LivingQuery.Batch batch : living.batches()) {
      int[] points = batch.health().points();
      for (int row = batch.from(); row < batch.to(); row++) {
        points[row] += 1_000;
        assertThat(points(batch.entity(row))).isEqualTo(points[row]);
      }
    }

    assertThat(allPoints()).hasSize(100).allMatch(points -> points >= 1_000 && points <= 1_100);
  }

  @Test
  void theColumnsOfAnAbsentMaybeAreNull() {
    world.spawn(BULLET);
    world.addHealth(world.spawn(BULLET), 1);

    assertThat(collect(new MoverQuery(world).batches(), batch -> batch.health() == null))
        .containsExactlyInAnyOrder(true, false);
  }

  @Test
  void writesToABatchSurviveSpawnsThatOutgrowItsTable() {
    List<Entity> units = units(3);
    for (LivingQuery.Batch batch : living.batches()) {
      int[] points = batch.health().points();
      world.spawnMany(5_000, Unit.of(-1));
      Arrays.fill(points, batch.from(), batch.to(), 7);
    }
    world.sync();

    assertThat(units).map(this::points).containsOnly(7);
    assertThat(allPoints()).filteredOn(points -> points == -1).hasSize(5_000);
  }

  @Test
  void aDestroyedRowIsNoneAfterSpawnsThatOutgrowItsTable() {
    List<Entity> units = units(2);
    LivingQuery.Batch batch = living.batches().iterator().next();
    world.spawnMany(5_000, Unit.of(-1));
    world.destroy(units.get(0));

    assertThat(batch.entity(0)).isEqualTo(Entity.NONE);
    assertThat(batch.entity(1)).isEqualTo(units.get(1));
  }

  @Test
  void aLaterBatchLeavesOutRowsThatStoppedMatching() {
    List<Entity> units = units(10);
    units.subList(5, 10).forEach(world::addFrozen);
    List<Entity> visited = new ArrayList<>();
    for (LivingQuery.Batch batch : living.batches()) {
      IntStream.range(batch.from(), batch.to()).mapToObj(batch::entity).forEach(visited::add);
      world.destroy(units.get(2));
      world.destroy(units.get(7));
    }

    assertThat(visited).hasSize(9).doesNotHaveDuplicates().filteredOn(world::isAlive).hasSize(8);
  }

  @Test
  void batchesAreASyncPointOnlyWhileChangesArePending() {
    Entity entity = unit(1);
    HealthRef ref = world.healthRef(entity);
    assertThat(collect(living.batches(), LivingQuery.Batch::to)).containsExactly(1);
    assertThat(ref.points()).isOne();

    pendingUnit(2);
    assertThat(collect(living.batches(), LivingQuery.Batch::to)).containsExactly(2);
    assertThatIllegalStateException().isThrownBy(ref::points);
  }

  @Test
  void anEmptiedTableGivesNoBatch() {
    deadEntity();

    assertThat(living.batches().iterator().hasNext()).isFalse();
  }
}
