package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.Mover;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Thawed;
import dev.colonnade.tests.fixture.ThawedQuery;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each scenario runs as a {@code for} loop, through {@code forEach}, and as a generated system. */
class WalksTest extends WorldFixture {
  enum Walker {
    LOOP,
    FOR_EACH,
    SYSTEM
  }

  private final ThawedQuery thawed = new ThawedQuery(world);

  @ParameterizedTest
  @EnumSource
  void anEntityThatStopsMatchingBeforeItsTurnIsNotVisited(Walker walker) {
    List<Entity> units = units(5);

    assertThat(
            walkAndAtFirst(
                walker,
                () -> {
                  world.destroy(units.get(1));
                  world.removeHealth(units.get(2));
                  world.addFrozen(units.get(4));
                }))
        .containsExactly(units.get(0), units.get(3));
  }

  @ParameterizedTest
  @EnumSource
  void anEntityThatChangesShapeButStillMatchesIsVisitedOnce(Walker walker) {
    List<Entity> units = units(4);

    assertThat(
            walkAndAtFirst(
                walker,
                () -> {
                  world.addVelocity(units.get(0), 0, 0);
                  world.addVelocity(units.get(1), 0, 0);
                  world.addFrozen(units.get(2));
                  world.removeFrozen(units.get(2));
                  world.removeHealth(units.get(3));
                  world.addHealth(units.get(3), 0);
                }))
        .containsExactlyInAnyOrderElementsOf(units);
  }

  @ParameterizedTest
  @EnumSource
  void pendingMatchesAreVisitedOnceAndTheirWritesKept(Walker walker) {
    Entity gainedHealth = world.spawn();
    Entity thawedOut = pendingUnit(0);
    world.addFrozen(thawedOut);
    world.addVelocity(unit(0), 0, 0);
    world.addHealth(gainedHealth, 0);
    world.removeFrozen(thawedOut);
    pendingUnit(0);

    walk(walker, (entity, health) -> health.points(health.points() + 1));
    world.sync();

    assertThat(allPoints()).containsExactly(1, 1, 1, 1);
  }

  @ParameterizedTest
  @EnumSource
  void spawnsThatOutgrowTheWalkedTableAreNotVisitedAndLoseNoWrite(Walker walker) {
    List<Entity> units = new ArrayList<>(units(3));
    units.add(pendingUnit(3));

    walk(
        walker,
        (entity, health) -> {
          world.spawnMany(1_000, Unit.of(-1));
          world.addHealth(world.spawn(), -1);
          health.points(health.points() + 100);
        });
    world.sync();

    assertThat(units).map(this::points).containsExactly(100, 101, 102, 103);
    assertThat(allPoints()).filteredOn(points -> points == -1).hasSize(4_004);
  }

  @ParameterizedTest
  @EnumSource
  void aSecondBulletDoesNotSeeTheEnemyThatTheFirstDestroyed(Walker walker) {
    units(2);
    Entity enemy = world.spawn(BULLET);
    world.sync();
    MoverQuery enemies = new MoverQuery(world);
    List<Entity> hits = new ArrayList<>();

    walk(
        walker,
        (bullet, health) -> {
          for (Mover target : enemies) {
            hits.add(target.entity());
            world.destroy(target.entity());
          }
        });

    assertThat(hits).containsExactly(enemy);
  }

  @ParameterizedTest
  @EnumSource
  void aWalkBegunInsideAnotherSeesItsSpawns(Walker walker) {
    units(3);
    List<Integer> innerSizes = new ArrayList<>();

    walk(
        walker,
        (entity, health) -> {
          pendingUnit(9);
          innerSizes.add(allPoints().size());
        });

    assertThat(innerSizes).containsExactly(4, 5, 6);
  }

  @ParameterizedTest
  @EnumSource
  void eachEntityMayDestroyItself(Walker walker) {
    units(200);
    walk(
        walker,
        (entity, health) -> {
          world.destroy(entity);
          health.points(1);
        });

    assertThat(world.entityCount()).isZero();
  }

  @Test
  void walksOfOneQueryNest() {
    units(2);
    List<String> pairs = new ArrayList<>();
    for (Living outer : living) {
      for (Living inner : living) {
        pairs.add(outer.health().points() + "-" + inner.health().points());
      }
    }

    assertThat(pairs).containsExactly("0-0", "0-1", "1-0", "1-1");
  }

  @Test
  void anAbandonedWalkLocksNothing() {
    List<Entity> units = units(3);
    for (Living row : living) {
      if (row.health().points() == 1) {
        break;
      }
    }
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                living.forEach(
                    row -> {
                      world.destroy(row.entity());
                      throw new IllegalStateException();
                    }));
    world.sync();

    assertThat(living.entities()).containsExactlyInAnyOrderElementsOf(units.subList(1, 3));
  }

  @Test
  void askingForTheNextRowDoesNotMoveTheCursor() {
    world.addFrozen(units(2).get(1));
    world.sync();
    Iterator<Living> walk = living.iterator();
    Living row = walk.next();
    int first = row.health().points();

    assertThat(walk.hasNext()).isTrue();
    assertThat(walk.hasNext()).isTrue();
    assertThat(row.health().points()).isEqualTo(first);
    assertThat(walk.next().health().points()).isEqualTo(1 - first);
    assertThatExceptionOfType(NoSuchElementException.class).isThrownBy(walk::next);
  }

  @Test
  void changesBeforeTheFirstStepCount() {
    List<Entity> units = units(3);
    Iterator<Living> walk = living.iterator();
    world.destroy(units.get(0));
    world.addFrozen(units.get(1));
    pendingUnit(3);

    assertThat(collect(() -> walk, Living::entity)).isEqualTo(units.subList(1, 3));
  }

  @Test
  void aChangedFirstMatchOutlastsAnotherChangeBeforeTheFirstStep() {
    List<Entity> units = units(2);
    world.addFrozen(units.get(0));
    Iterator<Living> walk = living.iterator();
    world.destroy(units.get(1));

    assertThat(collect(() -> walk, Living::entity)).containsExactly(units.get(0));
  }

  @Test
  void theCursorFollowsChangesToItsOwnEntity() {
    Entity entity = world.spawn(BULLET);
    world.sync();
    Mover mover = new MoverQuery(world).iterator().next();

    world.addHealth(entity, 3);
    assertThat(mover.health().points()).isEqualTo(3);
    world.removeHealth(entity);
    assertThat(mover.health()).isNull();
  }

  private List<Entity> walkAndAtFirst(Walker walker, Runnable changes) {
    List<Entity> visited = new ArrayList<>();
    walk(
        walker,
        (entity, health) -> {
          visited.add(entity);
          if (visited.size() == 1) {
            changes.run();
          }
        });
    return visited;
  }

  private void walk(Walker walker, BiConsumer<Entity, HealthRef> body) {
    if (walker == Walker.LOOP) {
      for (Thawed row : thawed) {
        body.accept(row.entity(), row.health());
      }
    } else if (walker == Walker.FOR_EACH) {
      thawed.forEach(row -> body.accept(row.entity(), row.health()));
    } else {
      tickOnce(Tasks.forEachTakingTheWorld((entity, health, w) -> body.accept(entity, health)));
    }
  }
}
