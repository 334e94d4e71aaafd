package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Transient;
import dev.colonnade.tests.fixture.Garbage;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

/** No row of a relation keeps an object that no edge has. */
class ReleasedEdgeValuesTest {
  @Relation
  record Owes(@Transient Object pledge) {}

  @Schema(Owes.class)
  interface Market {}

  private final MarketWorld world = MarketWorld.create();
  private final Entity debtor = world.spawn();
  private final Entity creditor = world.spawn();

  @Test
  void theValueOfARemovedEdgeCanBeCollectedAfterTheNextSyncPoint() {
    world.addOwes(creditor, debtor, "kept");
    WeakReference<Object> pledge = pledge();

    world.removeOwes(debtor, creditor);
    world.sync();

    Garbage.assertCollected(pledge, world);
    assertThat(world.getOwes(creditor, debtor).pledge()).isEqualTo("kept");
  }

  @Test
  void neitherARestoredWorldNorARefilledCheckpointKeepsTheValueOfAnUndoneEdge() {
    Checkpoint before = world.checkpoint();
    WeakReference<Object> pledge = pledge();
    Checkpoint refilled = world.checkpoint();

    world.restore(before);
    world.checkpointInto(refilled);

    Garbage.assertCollected(pledge, world, refilled);
  }

  private WeakReference<Object> pledge() {
    return Garbage.lend(new Object(), pledge -> world.addOwes(debtor, creditor, pledge));
  }
}
