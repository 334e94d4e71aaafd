package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Bundle;
import dev.colonnade.ChildOf;
import dev.colonnade.ChildOfView;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.Subscription;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Game;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.Targeting;
import dev.colonnade.tests.fixture.TargetingView;
import dev.colonnade.tests.fixture.ThawedQuery;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Velocity;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QueryHooksTest extends BattleFixture {
  @Query(with = Health.class, without = Velocity.class)
  interface Resting {}

  @Query(without = ChildOf.class)
  interface Root {
    Health health();
  }

  @Query
  interface Child {
    ChildOfView parent();

    Health health();
  }

  @Query
  interface Hunter {
    TargetingView targeting();
  }

  @Query(without = Targeting.class)
  interface Idle {
    Health health();
  }

  @Bundle
  record Runner(Health health, Velocity velocity) {}

  @Schema({Game.class, Runner.class})
  interface Race {}

  private final Entity entity = unit(7);

  @ParameterizedTest
  @EnumSource
  void componentsAndEnableBitsMakeEntriesAndExitsByEveryRoute(Route route) {
    DazedQuery dazed = new DazedQuery(world);
    dazed.onEnter((it, row) -> log.add("enter " + row.stunned().ticks()));
    dazed.onExit((it, row) -> log.add("exit " + row.stunned().ticks()));

    change(
        route,
        x -> {
          x.addStunned(entity, 1);
          x.addStunned(entity, 2);
          x.addFrozen(entity);
          x.setStunnedEnabled(entity, false);
          x.addStunned(entity, 3);
          x.setStunnedEnabled(entity, true);
          x.removeStunned(living);
          x.add(living, new Stunned(4));
          x.destroy(entity);
        });

    assertThat(log).containsExactly("enter 1", "exit 2", "enter 3", "exit 3", "enter 4", "exit 4");
  }

  @Test
  void aHookHearsNeitherWhatMatchesAlreadyNorAnythingAfterItsClose() {
    world.spawn(Unit.of(1));
    Subscription hook = living.onEnter((it, row) -> log.add("enter " + row.health().points()));
    world.spawn(Unit.of(2));
    assertThat(heard()).containsExactly("enter 2");

    world.spawn(Unit.of(3));
    hook.close();
    assertThat(heard()).isEmpty();
  }

  @Test
  void aQueryThatOnlyItsHookKeepsIsStillHeard() {
    new DazedQuery(world).onEnter((it, row) -> log.add("enter"));
    Garbage.assertCollected(Garbage.lend(new Object(), canary -> {}));

    world.addStunned(entity, 1);

    assertThat(heard()).containsExactly("enter");
  }

  @Test
  void aBundleDoesNotEnterAQueryThatOnlyItsFirstComponentWould() {
    RaceWorld race = RaceWorld.create();
    new RestingQuery(race).onEnter((it, row) -> log.add("enter"));
    Entity runner = race.spawn();

    race.add(runner, new Runner(new Health(1), new Velocity(1, 1)));
    race.sync();
    assertThat(log).isEmpty();

    race.removeVelocity(runner);
    race.sync();
    assertThat(log).containsExactly("enter");
  }

  @Test
  void aNewTargetOfAnExclusiveRelationIsNeitherAnExitNorAnEntry() {
    Entity first = unit(1);
    Entity second = unit(2);
    List<Entity> targets = new ArrayList<>();
    HunterQuery hunters = new HunterQuery(world);
    hunters.onEnter((it, row) -> targets.add(row.targeting().target()));
    hunters.onExit((it, row) -> targets.add(row.targeting().target()));

    world.addTargeting(entity, first, 1);
    world.addTargeting(entity, second, 2);
    world.removeTargeting(entity, second);
    world.sync();

    assertThat(targets).containsExactly(first, second);
  }

  @Test
  void inACascadeEachExitNamesItsParentAndNothingBecomesARoot() {
    Entity child = unit(1);
    Entity grandchild = unit(2);
    world.attach(child, entity);
    world.attach(grandchild, child);
    List<List<Entity>> exits = new ArrayList<>();
    new ChildQuery(world).onExit((it, row) -> exits.add(List.of(it, row.parent().target())));
    new RootQuery(world).onEnter((it, row) -> log.add("root"));

    world.destroy(entity);

    assertThat(heard()).isEmpty();
    assertThat(exits).containsExactly(List.of(child, entity), List.of(grandchild, child));
  }

  @Test
  void anEntityThatLosesItsTargetEntersUnlessTheSameCallDestroysIt() {
    Entity doomed = unit(1);
    Entity spared = unit(2);
    world.addTargeting(doomed, entity, 1);
    world.addTargeting(spared, entity, 2);
    world.addFrozen(spared);
    new HunterQuery(world).onExit((it, row) -> log.add("exit " + row.targeting().threat()));
    new IdleQuery(world).onEnter((it, row) -> log.add("idle " + row.health().points()));

    world.destroy(new ThawedQuery(world));

    assertThat(log).containsExactly("exit 1.0", "exit 2.0", "idle 2");
  }

  @Test
  void aLoadExitsTheOldWorldAndEntersTheNewOneWithItsEdges() throws IOException {
    world.attach(unit(1), entity);
    InputStream save = saved();
    unit(2);
    RootQuery roots = new RootQuery(world);
    roots.onEnter((it, row) -> log.add("enter " + row.health().points()));
    roots.onExit((it, row) -> log.add("exit " + row.health().points()));

    world.load(save);

    assertThat(log).containsExactly("exit 7", "exit 2", "enter 7");
  }
}
