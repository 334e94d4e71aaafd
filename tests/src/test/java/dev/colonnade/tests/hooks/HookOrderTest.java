package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Targeting;
import dev.colonnade.tests.fixture.Unit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The one order in which hooks of different kinds run. */
class HookOrderTest extends BattleFixture {
  @Query(with = Targeting.class)
  interface Aiming {
    Health health();
  }

  @Query(without = Targeting.class)
  interface Aimless {
    Health health();
  }

  private final Entity first = unit(10);
  private final Entity second = unit(20);

  @BeforeEach
  void listen() {
    logHealthChanges();
    logHits();
  }

  @Test
  void aChangeIsHeardAsWritesThenExitsThenItselfThenEntries() {
    logAiming();
    world.onAddTargeting((source, target, value) -> log.add("add"));
    world.onChangePosition((entity, old, value) -> log.add("position"));

    world.setPosition(first, 0, 0);
    world.setHealth(first, 11);
    world.setHealth(second, 21);
    world.addTargeting(first, second, 1);

    assertThat(heard())
        .containsExactly("10>11", "position", "-aimless 11", "add", "+aiming 11", "20>21");
  }

  @Test
  void otherWritesComeLastByTypeNameAndThenByHandle() {
    world.onChangePosition((entity, old, value) -> log.add("position"));
    world.onChangeLives((old, value) -> log.add("lives"));

    world.setPosition(first, 0, 0);
    world.setLives(1);
    world.setHealth(second, 21);
    world.setHealth(first, 11);
    world.emitHit(first, 1);

    assertThat(heard()).containsExactly("hit 1", "10>11", "20>21", "lives", "position");
  }

  @Test
  void anEnableSwitchReportsWritesOnlyIfItFlipsTheBit() {
    world.addStunned(first, 1);

    world.setHealth(first, 11);
    world.setStunnedEnabled(first, true);
    world.setHealth(first, 12);
    world.setStunnedEnabled(first, false);
    world.setHealth(first, 13);

    assertThat(heard()).containsExactly("10>12", "12>13");
  }

  @Test
  void callsThatDoNothingReportNoWrites() {
    world.setHealth(first, 11);

    change(
        Route.LOCAL_BUFFER,
        x -> {
          x.removeFrozen(first);
          x.removeLikes(first, second);
          x.detach(first);
          x.setStunnedEnabled(first, false);
          x.emitHit(first, 1);
        });

    assertThat(log).containsExactly("hit 1", "10>11");
  }

  @Test
  void anOverwritingAddIsReplacedAtOnceAndItsValueWaitsLikeAWrite() {
    world.onReplaceHealth((entity, old, value) -> log.add("replace " + old.points()));

    world.setHealth(first, 11);
    world.addHealth(first, 12);
    world.emitHit(first, 1);

    assertThat(heard()).containsExactly("10>11", "replace 11", "hit 1", "11>12");
  }

  @Test
  void queryHooksOfOneStepRunInTheOrderOfRegistrationWhateverTheirQueries() {
    living.onEnter((entity, row) -> log.add("a"));
    new AimlessQuery(world).onEnter((entity, row) -> log.add("b"));
    living.onEnter((entity, row) -> log.add("c"));
    world.onAddHealth((entity, health) -> log.add("add"));

    world.spawnMany(2, Unit.of(1));

    assertThat(heard()).containsExactly("add", "a", "b", "c", "add", "a", "b", "c");
  }

  @Test
  void aQueryWideChangeIsOneChangeForEachMatchByHandle() {
    world.addFrozen(first);
    world.sync();
    living.onExit((entity, row) -> log.add("exit " + row.health().points()));
    world.onRemoveHealth((entity, old) -> log.add("remove " + old.points()));
    world.setHealth(second, 21);
    world.setHealth(first, 11);

    world.removeHealth(living);

    assertThat(log)
        .containsExactly("10>11", "exit 11", "remove 11", "20>21", "exit 21", "remove 21");
  }

  @Test
  void aDestroyIsHeardStepByStepForTheDoomedAndThenForThoseThatLoseAnEdge() {
    Entity child = unit(30);
    world.attach(child, second);
    world.addTargeting(first, second, 1);
    logAiming();
    world.onRemoveHealth((entity, old) -> log.add("remove " + old.points()));
    living.forEach(row -> row.health().points(row.health().points() + 1));

    world.destroy(second);

    assertThat(heard())
        .containsExactly(
            "20>21",
            "30>31",
            "10>11",
            "-aimless 21",
            "-aimless 31",
            "-aiming 11",
            "remove 21",
            "remove 31",
            "+aimless 11");
  }

  @Test
  void aHooksWritesFollowItsEventsAndCommandsInTheNextRound() {
    world.onEmitPing(
        ping -> {
          world.setHealth(first, 11);
          world.commands().emitHit(first, 2);
          world.emitHit(first, 1);
        });
    world.emitPing();
    world.setHealth(second, 21);

    world.apply();

    assertThat(log).containsExactly("20>21", "hit 1", "hit 2", "10>11");
  }

  private void logAiming() {
    AimingQuery aiming = new AimingQuery(world);
    aiming.onEnter((entity, row) -> log.add("+aiming " + row.health().points()));
    aiming.onExit((entity, row) -> log.add("-aiming " + row.health().points()));
    AimlessQuery aimless = new AimlessQuery(world);
    aimless.onEnter((entity, row) -> log.add("+aimless " + row.health().points()));
    aimless.onExit((entity, row) -> log.add("-aimless " + row.health().points()));
  }
}
