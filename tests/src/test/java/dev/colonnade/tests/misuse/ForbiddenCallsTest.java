package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.Schedule;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.SyncPoint;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ForbiddenCallsTest extends WorldFixture {
  private final Entity entity = unit(1);

  @ParameterizedTest
  @EnumSource
  void aSyncPointInsideAForEachThrowsAndTheWalkGoesOn(SyncPoint syncPoint) {
    unit(2);
    tickOnce(
        Tasks.forEachTakingTheWorld(
            (e, health, w) -> {
              assertThatIllegalStateException()
                  .isThrownBy(() -> syncPoint.pass(w))
                  .withMessageContaining("@ForEach");
              health.points(0);
            }));

    assertThat(allPoints()).containsExactly(0, 0);
  }

  @ParameterizedTest
  @EnumSource
  void aSyncPointInsideAHookThrowsAndTheWorldStaysUsable(SyncPoint syncPoint) {
    world.onAddFrozen((e, tag) -> syncPoint.pass(world));
    world.addFrozen(entity);

    assertThatIllegalStateException().isThrownBy(world::sync).withMessageContaining("hook");
    unit(2);
    assertThat(allPoints()).containsExactlyInAnyOrder(1, 2);
  }

  @Test
  void aRefusedSyncPointChangesNothing() {
    Checkpoint checkpoint = world.checkpoint();
    GameCommands buffer = world.createCommands();
    buffer.addHealth(entity, 2);
    List<ThrowingCallable> calls =
        List.of(
            world::clear,
            () -> world.restore(checkpoint),
            () -> world.apply(buffer),
            () -> world.destroy(living));
    tickOnce(
        Tasks.forEachTakingTheWorld(
            (e, health, w) ->
                calls.forEach(call -> assertThatIllegalStateException().isThrownBy(call))));

    assertThat(allPoints()).containsExactly(1);
    world.apply(buffer);
    assertThat(allPoints()).containsExactly(2);
  }

  @Test
  void aParallelSystemThatReachesTheWorldCannotChangeItsStructure() {
    world.addStunned(entity, 1);
    Entity other = unit(2);
    WorldDump before = WorldDump.of(world);
    EntityPrefab prefab = world.capture(entity);
    List<Runnable> changes =
        List.of(
            world::spawn,
            () -> world.spawn(BULLET),
            () -> world.instantiate(prefab),
            () -> world.destroy(entity),
            () -> world.addFrozen(entity),
            () -> world.removeHealth(entity),
            () -> world.attach(entity, other),
            world::sync);

    assertThat(changes)
        .allSatisfy(
            change ->
                assertThatIllegalStateException()
                    .isThrownBy(() -> Route.PARALLEL_SYSTEM.change(world, x -> change.run()))
                    .withMessageContaining("parallel"));
    assertThat(WorldDump.of(world)).isEqualTo(before);
  }

  @Test
  void aSystemsCommandsCannotBeAppliedDiscardedOrKept() {
    AtomicReference<GameCommands> kept = new AtomicReference<>();
    tickOnce(
        Tasks.recording(
            x -> {
              x.addFrozen(entity);
              kept.set(x);
              assertThatThrownBy(x::discard).hasMessageContaining("system");
              assertThatThrownBy(() -> world.apply(x)).hasMessageContaining("system");
            }));

    assertThatIllegalStateException()
        .isThrownBy(() -> kept.get().spawn(BULLET))
        .withMessageContaining("system");
    assertThatIllegalStateException().isThrownBy(() -> kept.get().destroy(entity));
    EntityPrefab prefab = world.capture(entity);
    assertThatIllegalStateException().isThrownBy(() -> kept.get().instantiate(prefab));
    assertThat(world.hasFrozen(entity)).isTrue();
  }

  @Test
  void aScheduleCannotRunInsideItself() {
    AtomicReference<Schedule> self = new AtomicReference<>();
    try (Schedule schedule = Schedule.of(world, Tasks.running(() -> self.get().tick(1)))) {
      self.set(schedule);
      assertThatIllegalStateException().isThrownBy(() -> schedule.tick(1));
    }

    assertThat(world.time().tickCount()).isOne();
  }
}
