package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Subscription;
import dev.colonnade.tests.fixture.GameChanges;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.ThawedQuery;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HookReactionsTest extends WorldFixture {
  @ParameterizedTest
  @EnumSource
  void aRemoveHookThatDestroysASecondEntityIsSettledInTheSameCall(Route route) {
    List<Entity> units = units(2);
    List<Entity> heard = new ArrayList<>();
    world.onRemoveHealth(
        (entity, old) -> {
          heard.add(entity);
          world.destroy(units.get(1));
        });

    route.change(world, x -> x.destroy(units.get(0)));

    assertThat(heard).isEqualTo(units);
    assertThat(living.isEmpty()).isTrue();
    assertThat(world.tables()).allMatch(table -> table.rows() == 0);
  }

  @Test
  void aHookSeesTheWorldAfterTheWholeBatch() {
    List<Integer> seen = new ArrayList<>();
    world.onAddHealth((entity, health) -> seen.add(allPoints().size()));
    Route.DEFAULT_BUFFER.change(world, x -> x.spawnMany(2, Unit.of(1)));

    assertThat(seen).containsExactly(2, 2);
  }

  @Test
  void whatAHookRecordsInTheDefaultBufferIsSettledByAnApplyButNotByASync() {
    world.onAddHealth((entity, health) -> world.commands().addFrozen(entity));

    Entity synced = unit(1);
    assertThat(world.hasFrozen(synced)).isFalse();

    Entity applied = world.commands().spawn(Unit.of(2));
    world.apply();
    assertThat(List.of(synced, applied)).allMatch(world::hasFrozen);
    assertThat(world.commands().stats().isEmpty()).isTrue();
  }

  @Test
  void aLongChainOfReactionsSettles() {
    world.onAddHealth(
        (entity, health) -> {
          if (health.points() < 900) {
            pendingUnit(health.points() + 1);
          }
        });
    unit(1);

    assertThat(living.count()).isEqualTo(900);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void hooksThatNeverSettleThrowAndLeaveAUsableWorld(boolean recorded) {
    GameChanges changes = recorded ? world.commands() : world;
    Subscription endless = world.onAddHealth((entity, health) -> changes.spawn(Unit.of(0)));
    pendingUnit(0);

    assertThatIllegalStateException().isThrownBy(world::apply).withMessageContaining("rounds");

    endless.close();
    world.apply();
    assertThat(living.count()).isEqualTo(world.entityCount()).isBetween(1_000, 1_002);
  }

  @ParameterizedTest
  @EnumSource
  void aHookThatThrowsHalfwayLetsTheBatchCompleteAndNothingRunsAgain(Route route) {
    List<Integer> heard = new ArrayList<>();
    RuntimeException first = new IllegalStateException("first");
    world.onAddHealth(
        (entity, health) -> {
          if (health.points() > 0) {
            throw health.points() == 1 ? first : new IllegalStateException("later");
          }
        });
    world.onAddHealth((entity, health) -> heard.add(health.points()));

    assertThatThrownBy(
            () -> route.change(world, x -> IntStream.range(0, 3).forEach(i -> x.spawn(Unit.of(i)))))
        .isSameAs(first);
    assertThat(heard).containsExactly(0, 1, 2);

    world.apply();
    assertThat(heard).containsExactly(0, 1, 2);
    assertThat(allPoints()).containsExactly(0, 1, 2);
  }

  @Test
  void oneErrorThrownByEveryCallIsRethrownAsItIs() {
    Error error = new AssertionError("again and again");
    world.onAddHealth(
        (entity, health) -> {
          world.addFrozen(entity);
          throw error;
        });
    world.spawnMany(3, Unit.of(1));

    assertThatThrownBy(world::sync).isSameAs(error);
    world.sync();
    assertThat(living.entities()).hasSize(3).allMatch(world::hasFrozen);
  }

  @ParameterizedTest
  @EnumSource
  void listeningChangesNeitherHandlesNorRowOrder(Route route) {
    GameWorld heard = GameWorld.create();
    List<HookLog.Event> log = HookLog.of(heard);
    for (GameWorld each : List.of(world, heard)) {
      for (int round = 0; round < 3; round++) {
        EntityList units = new EntityList();
        route.change(each, x -> x.spawnMany(50, Unit.of(1), units));
        route.change(
            each,
            x -> {
              IntStream.range(0, 20).forEach(i -> x.addFrozen(units.get(i * 7 % 50)));
              IntStream.range(0, 9).forEach(i -> x.destroy(units.get(i * 11 % 50)));
              x.destroy(new ThawedQuery(each));
              x.removeFrozen(new LivingQuery(each));
            });
      }
    }

    assertThat(log).isNotEmpty();
    assertThat(WorldDump.of(heard)).isEqualTo(WorldDump.of(world));
  }
}
