package dev.colonnade.tests.entities;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.fixture.AnythingQuery;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChangesTest extends WorldFixture {
  @Test
  void eachChangeOnTheWorldShowsAtOnce() {
    Entity entity = world.spawn();
    assertThat(world.isAlive(entity)).isTrue();
    assertThat(world.entityCount()).isOne();

    world.addHealth(entity, 3);
    assertThat(world.getHealth(entity)).isEqualTo(new Health(3));
    assertThat(living.entities()).containsExactly(entity);

    world.removeHealth(entity);
    assertThat(world.hasHealth(entity)).isFalse();
    assertThat(living.isEmpty()).isTrue();

    assertThat(world.destroy(entity)).isTrue();
    assertThat(world.isAlive(entity)).isFalse();
    assertThat(world.entityCount()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void addOverwrites(Route route) {
    Entity entity = unit(1);
    route.change(
        world,
        x -> {
          x.addHealth(entity, 2);
          x.add(entity, new Health(3));
        });

    assertThat(allPoints()).containsExactly(3);
  }

  @ParameterizedTest
  @EnumSource
  void removingWhatIsAbsentDoesNothing(Route route) {
    List<Entity> units = units(3);
    WorldDump before = WorldDump.of(world);
    route.change(
        world,
        x -> {
          x.removeVelocity(units.get(0));
          x.removeFrozen(living);
          x.removeLikes(units.get(0), units.get(1));
          x.detach(units.get(0));
        });

    assertThat(WorldDump.of(world)).isEqualTo(before);
  }

  @ParameterizedTest
  @EnumSource
  void removeThenAddLeavesTheNewValue(Route route) {
    Entity entity = unit(1);
    route.change(
        world,
        x -> {
          x.removeHealth(entity);
          x.addHealth(entity, 2);
        });

    assertThat(points(entity)).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource
  void addThenRemoveLeavesNothing(Route route) {
    Entity entity = unit(1);
    route.change(
        world,
        x -> {
          x.addHealth(entity, 2);
          x.addVelocity(entity, 1, 1);
          x.removeHealth(entity);
          x.removeVelocity(entity);
        });

    assertThat(world.hasHealth(entity)).isFalse();
    assertThat(world.hasVelocity(entity)).isFalse();
    assertThat(world.getPosition(entity)).isEqualTo(new Position(1, 0));
  }

  @ParameterizedTest
  @EnumSource
  void removeThenDestroyLeavesTheEntityDead(Route route) {
    Entity entity = unit(1);
    route.change(
        world,
        x -> {
          x.removeHealth(entity);
          x.destroy(entity);
        });

    assertThat(world.isAlive(entity)).isFalse();
    assertThat(new AnythingQuery(world).count()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aBundleAddsWhatIsMissingAndOverwritesTheRest(Route route) {
    Entity entity = unit(9);
    route.change(world, x -> x.add(entity, BULLET));

    assertThat(world.getPosition(entity)).isEqualTo(BULLET.position());
    assertThat(world.getVelocity(entity)).isEqualTo(BULLET.velocity());
    assertThat(points(entity)).isEqualTo(9);
  }

  @ParameterizedTest
  @EnumSource
  void spawnManyRefillsTheListWithHandlesThatWorkAtOnce(Route route) {
    EntityList handles = new EntityList();
    handles.add(Entity.NONE);
    route.change(
        world,
        x -> {
          x.spawnMany(0, Unit.of(0));
          x.spawnMany(1_000, Unit.of(4), handles);
          x.addHealth(handles.get(999), 5);
        });

    assertThat(handles).hasSize(1_000).containsExactlyElementsOf(living.entities());
    assertThat(allPoints().subList(0, 999)).containsOnly(4);
    assertThat(points(handles.get(999))).isEqualTo(5);
  }

  @ParameterizedTest
  @EnumSource
  void anEntitySpawnedAndDestroyedBetweenSyncPointsLeavesNoRow(Route route) {
    route.change(
        world,
        x -> {
          x.spawn(Unit.of(1));
          Entity brief = x.spawn(Unit.of(2));
          x.spawn(Unit.of(3));
          x.addFrozen(brief);
          x.destroy(brief);
        });

    assertThat(allPoints()).containsExactlyInAnyOrder(1, 3);
    assertThat(world.tables().stream().mapToInt(TableInfo::rows).sum()).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource
  void theLastOfThreeRowsKeepsItsDataWhenTheFirstIsDestroyed(Route route) {
    List<Entity> units = units(3);
    route.change(world, x -> x.destroy(units.get(0)));

    assertThat(points(units.get(2))).isEqualTo(2);
    world.setHealth(units.get(2), 20);
    assertThat(points(units.get(1))).isOne();
    assertThat(allPoints()).containsExactlyInAnyOrder(1, 20);
  }

  @ParameterizedTest
  @EnumSource
  void everyWayToVacateRowsOfASmallTableKeepsEachEntitysData(Route route) {
    for (int fates = 0; fates < 81; fates++) {
      world.clear();
      List<Entity> units = units(4);
      Map<Entity, Integer> expected = new HashMap<>();
      int digits = fates;
      route.change(
          world,
          x -> {
            for (int i = 0, rest = digits; i < 4; i++, rest /= 3) {
              if (rest % 3 == 0) {
                x.destroy(units.get(i));
                continue;
              }
              expected.put(units.get(i), i);
              if (rest % 3 == 1) {
                x.addFrozen(units.get(i));
              }
            }
          });

      assertThat(living.entities()).containsExactlyInAnyOrderElementsOf(expected.keySet());
      expected.forEach((entity, points) -> assertThat(points(entity)).isEqualTo(points));
    }
  }

  @Test
  void aProgramThatNeverSyncsIsStillRight() {
    List<Integer> expected = new ArrayList<>();
    for (int i = 0; i < 5_000; i++) {
      Entity entity = pendingUnit(-1);
      world.addFrozen(entity);
      world.removeHealth(entity);
      world.addHealth(entity, i);
      if (i % 3 == 0) {
        world.destroy(entity);
      } else {
        expected.add(i);
      }
    }

    assertThat(allPoints().stream().sorted().toList()).isEqualTo(expected);
  }
}
