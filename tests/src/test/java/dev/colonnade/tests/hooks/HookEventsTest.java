package dev.colonnade.tests.hooks;

import static dev.colonnade.tests.fixture.HookLog.added;
import static dev.colonnade.tests.fixture.HookLog.removed;
import static dev.colonnade.tests.fixture.HookLog.replaced;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Subscription;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.DrawnQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.SyncPoint;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HookEventsTest extends WorldFixture {
  @ParameterizedTest
  @EnumSource
  void eachWayToAddFiresOneOnAdd(Route route) {
    Entity single = world.spawn();
    Entity bundled = world.spawn();
    Entity matched = world.spawn(BULLET);
    List<Integer> heard = new ArrayList<>();
    world.onAddHealth((entity, health) -> heard.add(health.points()));

    route.change(
        world,
        x -> {
          x.addHealth(single, 1);
          x.add(bundled, Unit.of(2));
          x.spawn(Unit.of(3));
          x.spawnMany(2, Unit.of(4));
          x.add(new MoverQuery(world), new Health(5));
        });
    world.apply();

    assertThat(heard).containsExactly(1, 2, 3, 4, 4, 5);
    assertThat(points(matched)).isEqualTo(5);
  }

  @ParameterizedTest
  @EnumSource
  void aResourceIsFreedExactlyOnceWhicheverWayItLeaves(Route route) {
    List<Entity> units = units(7);
    world.attach(units.get(2), units.get(1));
    world.addMaterial(units.get(3), "oak");
    world.addStunned(units.get(4), 1);
    List<Integer> freed = new ArrayList<>();
    world.onRemoveHealth((entity, old) -> freed.add(old.points()));
    world.onReplaceHealth((entity, old, value) -> freed.add(old.points()));

    route.change(
        world,
        x -> {
          x.removeHealth(units.get(0));
          x.destroy(units.get(1));
          x.removeHealth(new DrawnQuery(world));
          x.destroy(new DazedQuery(world));
          x.addHealth(units.get(5), 7);
        });
    world.clear();

    assertThat(freed).containsExactly(0, 1, 2, 3, 4, 5, 7, 6);
  }

  @ParameterizedTest
  @EnumSource
  void everyChangeIsHeardInOrderWithItsValueEvenIfTheyCancelOut(Route route) {
    Entity entity = world.spawn();
    List<HookLog.Event> log = HookLog.of(world);

    route.change(
        world,
        x -> {
          x.addHealth(entity, 1);
          x.addFrozen(entity);
          x.addHealth(entity, 2);
          x.addFrozen(entity);
          x.removeHealth(entity);
          x.removeHealth(entity);
          x.destroy(entity);
        });

    assertThat(log)
        .containsExactly(
            added(entity, new Health(1)),
            added(entity, new Frozen()),
            replaced(entity, new Health(1), new Health(2)),
            replaced(entity, new Frozen(), new Frozen()),
            removed(entity, new Health(2)),
            removed(entity, new Frozen()));
  }

  @ParameterizedTest
  @EnumSource
  void hooksWaitForTheSyncPointAndGetTheValueAsOfTheChange(SyncPoint syncPoint) {
    Entity entity = world.spawn();
    List<HookLog.Event> log = HookLog.of(world);
    world.addHealth(entity, 1);
    world.setHealth(entity, 2);
    assertThat(log).isEmpty();

    syncPoint.pass(world);

    assertThat(log).containsExactly(added(entity, new Health(1)));
  }

  @Test
  void aBundleIsHeardInDeclarationOrderAndADestroyByName() {
    List<HookLog.Event> log = HookLog.of(world);
    Entity entity = pendingUnit(1);
    world.destroy(entity);
    world.sync();

    assertThat(log)
        .containsExactly(
            added(entity, new Position(1, 0)), added(entity, new Health(1)),
            removed(entity, new Health(1)), removed(entity, new Position(1, 0)));
  }

  @Test
  void queryWideChangesAndClearAreHeardInHandleOrder() {
    List<Entity> units = units(6);
    world.addFrozen(units.get(0));
    world.addVelocity(units.get(3), 0, 0);
    List<Entity> heard = new ArrayList<>();
    world.onAddStunned((entity, value) -> heard.add(entity));
    world.onRemoveStunned((entity, value) -> heard.add(entity));

    world.add(living, new Stunned(1));
    assertThat(heard).isEqualTo(units);
    heard.clear();
    world.clear();
    assertThat(heard).isEqualTo(units);
  }

  @Test
  void valueWritesSkippedCommandsAndRestoreFireNothing() {
    Entity dead = deadEntity();
    Checkpoint empty = world.checkpoint();
    Entity entity = unit(1);
    List<HookLog.Event> log = HookLog.of(world);

    world.setHealth(entity, 2);
    world.healthRef(entity).points(3);
    world.commands().add(dead, Unit.of(4));
    world.apply();
    world.restore(empty);
    world.sync();

    assertThat(log).isEmpty();
  }

  @Test
  void aSubscriptionHearsOnlyChangesMadeWhileItIsOpen() {
    List<String> heard = new ArrayList<>();
    Subscription early =
        world.onAddHealth((entity, health) -> heard.add("early" + health.points()));
    pendingUnit(1);
    world.onAddHealth((entity, health) -> heard.add("late" + health.points()));
    unit(2);
    pendingUnit(3);
    early.close();
    early.close();
    world.clear();
    unit(4);

    assertThat(heard).containsExactly("early1", "early2", "late2", "late3", "late4");
  }

  @Test
  void aHookThatClosesItsOwnSubscriptionHearsNoMoreAndOthersGoOn() {
    List<String> heard = new ArrayList<>();
    AtomicReference<Subscription> once = new AtomicReference<>();
    once.set(
        world.onAddHealth(
            (entity, health) -> {
              heard.add("once");
              once.get().close();
            }));
    world.onAddHealth((entity, health) -> heard.add("always"));
    units(2);

    assertThat(heard).containsExactly("once", "always", "always");
  }
}
