package dev.colonnade.tests.prefabs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.prefabs.Zone.Style;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuffersTest extends PrefabFixture {
  private record Unhashable() {
    @Override
    public int hashCode() {
      throw new UnsupportedOperationException();
    }
  }

  private final EntityPrefab trio = family(3);
  private final EntityList instance = new EntityList();

  @Test
  void aRecordedInstanceCountsItsEntitiesAndIsDeadUntilTheApply() {
    ZoneCommands buffer = world.createCommands();

    buffer.instantiate(trio, instance);

    assertThat(buffer.stats().count()).isEqualTo(3);
    assertThat(buffer.stats().pendingEntities()).isEqualTo(3);
    assertThat(instance).hasSize(3).noneMatch(world::isAlive);
    world.apply(buffer);
    assertThat(points(world, toList(instance))).containsExactly(0, 1, 2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBudgetTakesAllOfAnInstanceOrNone(boolean local) {
    ZoneCommands buffer = local ? world.createLocalCommands(5) : world.createCommands(5);

    buffer.instantiate(trio, instance);
    assertThat(buffer.instantiate(trio)).isEqualTo(Entity.NONE);
    assertThat(buffer.instantiate(trio, instance)).isEmpty();
    Entity later = buffer.spawn(Unit.of(9));
    world.apply(buffer);

    assertThat(world.entityCount()).isEqualTo(3 + 3 + 1);
    assertThat(world.isAlive(later)).isTrue();
    assertThat(buffer.stats().overflowCount()).isEqualTo(6);
    assertThat(buffer.stats().peakDepth()).isEqualTo(10);
  }

  @Test
  void anInstanceThatFillsABudgetExactlyIsTaken() {
    ZoneCommands buffer = world.createCommands(3);

    Entity first = buffer.instantiate(trio);
    world.apply(buffer);

    assertThat(world.childrenOf(first)).hasSize(2);
    assertThat(lossLog.messages()).isEmpty();
  }

  @Test
  void aDiscardedInstanceStaysDeadAndItsSlotsAreUsedAgain() {
    ZoneCommands buffer = world.createLocalCommands();
    List<Entity> discarded = new ArrayList<>();
    for (int round = 0; round < 200; round++) {
      buffer.instantiate(trio, instance).forEach(discarded::add);
      buffer.discard();
    }

    buffer.instantiate(trio, instance);
    world.apply(buffer);

    assertThat(world.entityCount()).isEqualTo(6);
    assertThat(discarded)
        .doesNotHaveDuplicates()
        .noneMatch(world::isAlive)
        .allMatch(entity -> entity.index() < 100);
  }

  @Test
  void aRestoreOrAClearVoidsARecordedInstanceButNotItsPrefab() {
    Checkpoint checkpoint = world.checkpoint();
    ZoneCommands buffer = world.createCommands();

    for (Runnable voiding : List.<Runnable>of(() -> world.restore(checkpoint), world::clear)) {
      buffer.instantiate(trio);
      world.commands().instantiate(trio);
      voiding.run();
      int living = world.entityCount();
      buffer.instantiate(trio, instance);
      world.apply(buffer);
      world.apply();

      assertThat(world.entityCount()).isEqualTo(living + 3);
      assertThat(points(world, toList(instance))).containsExactly(0, 1, 2);
    }
  }

  @Test
  void aSharedValueThatCannotBeHashedIsRefusedByTheWorldAndChangesNothing() {
    world.sync();
    List<HookLog.Event> log = HookLog.of(world);
    WorldDump before = WorldDump.of(world);

    assertUnhashable(() -> world.instantiate(unhashable(), instance));
    world.sync();

    assertThat(WorldDump.of(world)).isEqualTo(before);
    assertThat(instance).isEmpty();
    assertThat(log).isEmpty();
    assertThat(world.instantiate(trio).index()).as("no handle was used up").isEqualTo(3);
  }

  @Test
  void aRefusedInstanceSetsNoHandleAside() {
    EntityPrefab prefab = unhashable();
    ZoneWorld other = ZoneWorld.create();
    long checksum = other.checksum();

    assertUnhashable(() -> other.instantiate(prefab));

    assertThat(other.checksum()).isEqualTo(checksum);
  }

  @Test
  void aSharedValueThatCannotBeHashedIsSkippedByAReplayThatGoesOn() {
    ZoneCommands buffer = world.createLocalCommands();
    buffer.instantiate(unhashable(), instance);
    Entity later = buffer.instantiate(trio);

    assertUnhashable(() -> world.apply(buffer));

    assertThat(buffer.stats().skippedCount()).isEqualTo(3);
    assertThat(world.entityCount()).isEqualTo(6);
    assertThat(world.childrenOf(later)).hasSize(2);
    world.spawnMany(100, Unit.of(0));
    assertThat(instance).hasSize(3).noneMatch(world::isAlive);
  }

  private EntityPrefab unhashable() {
    return trio.with(new Material("oak")).with(new Style(new Unhashable()));
  }

  private static void assertUnhashable(ThrowingCallable change) {
    assertThatIllegalArgumentException()
        .isThrownBy(change)
        .withMessageContaining("Style")
        .withCauseInstanceOf(UnsupportedOperationException.class);
  }
}
