package dev.colonnade.internal.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.internal.command.Budgets;
import dev.colonnade.internal.command.Buffer;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.spi.SchemaSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

/** A real slot takes two billion lives to retire, so this world's slots get three. */
class SlotRetirementTest {
  private static final int LAST_VERSION = 3;

  private final WorldData data = new WorldData(new SchemaSpec("Empty"), LAST_VERSION);
  private final SyncPoints syncPoints = new SyncPoints(data);
  private final CheckedChanges world = new CheckedChanges(syncPoints);
  private final Buffer buffer = syncPoints.defaultBuffer.newLocal(Budgets.NONE);

  @Test
  void destroyingTheLastVersionRetiresTheSlot() {
    assertRetires(
        () -> {
          long entity = world.spawn(data.catalog.emptyBundle());
          world.destroy(entity);
          syncPoints.sync("sync");
          return entity;
        });
  }

  @Test
  void discardingTheLastVersionRetiresTheSlot() {
    assertRetires(
        () -> {
          long entity = buffer.sink().spawn(data.catalog.emptyBundle());
          buffer.discard();
          return entity;
        });
  }

  @Test
  void clearingWhileABufferHoldsTheLastVersionRetiresTheSlot() {
    assertRetires(
        () -> {
          long entity = buffer.sink().spawn(data.catalog.emptyBundle());
          syncPoints.clear();
          return entity;
        });
  }

  private void assertRetires(LongSupplier spawnAndEnd) {
    List<Entity> issued = new ArrayList<>();
    for (int life = 0; life < 100; life++) {
      issued.add(new Entity(spawnAndEnd.getAsLong()));
    }
    long survivor = world.spawn(data.catalog.emptyBundle());

    assertThat(issued)
        .doesNotHaveDuplicates()
        .doesNotContain(Entity.NONE, new Entity(survivor))
        .noneMatch(entity -> data.entities.isAlive(entity.bits()));
    assertThat(issued.stream().filter(entity -> entity.index() == 0).map(Entity::version))
        .containsExactly(1, 2, LAST_VERSION);
  }
}
