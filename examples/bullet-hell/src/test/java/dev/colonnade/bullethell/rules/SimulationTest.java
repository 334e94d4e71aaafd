package dev.colonnade.bullethell.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.bullethell.data.Ammo;
import dev.colonnade.bullethell.data.Arena;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.Body;
import dev.colonnade.bullethell.data.Bullet;
import dev.colonnade.bullethell.data.Controls;
import dev.colonnade.bullethell.data.EnemyFire;
import dev.colonnade.bullethell.data.HazardQuery;
import dev.colonnade.bullethell.data.Hull;
import dev.colonnade.bullethell.data.Lifetime;
import dev.colonnade.bullethell.data.Look;
import dev.colonnade.bullethell.data.PlayerFire;
import dev.colonnade.bullethell.data.PlayerQuery;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.Progress;
import dev.colonnade.bullethell.data.Shot;
import dev.colonnade.bullethell.data.Velocity;
import dev.colonnade.bullethell.data.WarshipQuery;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SimulationTest {
  private static final Position NEARBY = new Position(200, 0);

  private final Simulation simulation = new Simulation();
  private final ArenaWorld world = simulation.world();
  private final Entity player = new PlayerQuery(world).entities().get(0);

  @AfterEach
  void close() {
    simulation.close();
  }

  @Test
  void theFleetKeepsMoreThanTwentyFiveThousandBulletsInTheAir() {
    play(600);
    for (int second = 0; second < 5; second++) {
      assertThat(new HazardQuery(world).count()).isBetween(25_000, 32_000);
      play(60);
    }
  }

  @Test
  void turretsKeepTheirPlacesOnAMovingCarrier() {
    Entity carrier = new WarshipQuery(world).entities().get(0);
    Position start = world.getPosition(carrier);

    play(120);

    Position now = world.getPosition(carrier);
    assertThat(now.distanceTo(start)).isGreaterThan(20);
    assertThat(world.childrenOf(carrier))
        .hasSize(5)
        .allSatisfy(
            turret ->
                assertThat(world.getPosition(turret).distanceTo(now))
                    .isCloseTo(world.getMount(turret).distance(), within(0.01f)));
  }

  @Test
  void aCarrierFallsWithItsTurretsAndIsLaterReplaced() {
    Entity carrier = new WarshipQuery(world).entities().get(0);
    EntityList turrets = world.childrenOf(carrier);
    int fleet = new WarshipQuery(world).count();
    shotAt(world.getPosition(carrier), 1_000);

    play(1);

    assertThat(turrets).isNotEmpty().noneMatch(world::isAlive);
    assertThat(world.getProgress()).isEqualTo(new Progress(1_000, 1));
    assertThat(new WarshipQuery(world).count()).isEqualTo(fleet - 1);
    play(world.getWaves().ticksApart());
    assertThat(new WarshipQuery(world).count()).isEqualTo(fleet);
  }

  @Test
  void anEditOfTheWavesTakesEffectAndAnEditedPatrolLeavesNoStationEmpty() {
    WarshipQuery ships = new WarshipQuery(world);
    EntityList fleet = ships.entities();
    world.destroy(fleet.get(0));
    world.patrolRef(fleet.get(1)).speed(20);
    world.wavesRef().ticksApart(3);

    play(3);

    assertThat(ships.count()).isEqualTo(fleet.size());
  }

  @Test
  void twoShotsOnOneWeakEnemyScoreOnceAndOneFliesOn() {
    enemyAt(NEARBY);
    List<Entity> shots = List.of(shotAt(NEARBY, 1), shotAt(NEARBY, 1));

    play(1);

    assertThat(world.getProgress().score()).isEqualTo(7);
    assertThat(shots).filteredOn(world::isAlive).hasSize(1);
  }

  @Test
  void oneShotOnTwoEnemiesHitsOne() {
    List<Entity> enemies = List.of(enemyAt(NEARBY), enemyAt(NEARBY));
    shotAt(NEARBY, 5);

    play(1);

    assertThat(enemies).filteredOn(world::isAlive).hasSize(1);
  }

  @Test
  void oneBulletUnderTwoShotsCostsOnlyOneOfThem() {
    Entity bullet = bulletAt(NEARBY);
    List<Entity> shots = List.of(shotAt(NEARBY, 1), shotAt(NEARBY, 1));

    play(1);

    assertThat(world.isAlive(bullet)).isFalse();
    assertThat(shots).filteredOn(world::isAlive).hasSize(1);
  }

  @Test
  void aClusterOfBulletsHurtsThePlayerOnceAndRaisesTheShield() {
    world.setShieldEnabled(player, false);
    bulletAt(Arena.CENTRE);
    bulletAt(Arena.CENTRE);

    play(1);
    bulletAt(Arena.CENTRE);
    play(40);

    assertThat(world.getHull(player).points()).isEqualTo(100 - Damage.PER_BULLET);
    play(30);
    assertThat(world.isShieldEnabled(player)).isFalse();
  }

  @Test
  void aMissileTurnsRoundAndFindsANewEnemyWhenItsOwnIsGone() {
    Entity first = enemyAt(NEARBY);
    Entity second = enemyAt(new Position(0, 320));
    Body flyingAway = Body.flying(Arena.CENTRE, 3, Homing.SPEED, Look.MISSILE, 1);
    Entity missile = world.spawn(new PlayerFire(flyingAway, Lifetime.of(200), new Shot(1)));
    world.addMissile(missile);
    play(2);
    assertThat(world.targetingTargets(missile)).containsExactly(first);

    world.destroy(first);
    play(100);

    assertThat(world.isAlive(second)).isFalse();
  }

  @Test
  void gunsAndMissilesFireAtTheirOwnRatesOnlyWhileTheTriggerIsHeld() {
    List<Integer> powers = new ArrayList<>();
    world.onAddShot((entity, shot) -> powers.add(shot.power()));

    play(50);
    assertThat(powers).isEmpty();
    play(50, new Controls(0, 0, 0, false, true, false));

    assertThat(powers).as("ten volleys of three").filteredOn(power -> power == 4).hasSize(30);
    assertThat(powers).as("two pairs of missiles").filteredOn(power -> power == 12).hasSize(4);
  }

  @Test
  void aNovaWipesOutNearBulletsAndMustRecharge() {
    Controls nova = new Controls(0, 0, 0, false, false, true);
    Entity near = bulletAt(NEARBY);
    Entity far = bulletAt(new Position(500, 0));

    play(40, nova);
    Entity late = bulletAt(NEARBY);
    play(40, nova);

    assertThat(List.of(near, far, late)).filteredOn(world::isAlive).containsExactly(far, late);
  }

  @Test
  void thePlayerCannotLeaveTheArena() {
    world.setPosition(player, Arena.RADIUS - 10, 0);

    play(60, new Controls(1, 0, 0, false, false, false));

    assertThat(world.getPosition(player).x()).isCloseTo(Arena.RADIUS, within(6f));
  }

  private void play(int ticks) {
    play(ticks, Controls.IDLE);
  }

  private void play(int ticks, Controls controls) {
    for (int tick = 0; tick < ticks; tick++) {
      simulation.tick(controls);
    }
  }

  private Entity enemyAt(Position position) {
    Entity enemy = world.spawn();
    world.add(enemy, position);
    world.add(enemy, new Hull(1, 1, 20, 0));
    world.addEnemy(enemy, 7);
    return enemy;
  }

  private Entity shotAt(Position position, int power) {
    return world.spawn(
        new PlayerFire(Body.resting(position, Look.SHOT, 1), Lifetime.of(100), new Shot(power)));
  }

  private Entity bulletAt(Position position) {
    return world.spawn(
        new EnemyFire(position, Velocity.STILL, Lifetime.of(100), new Bullet(Ammo.RED)));
  }
}
