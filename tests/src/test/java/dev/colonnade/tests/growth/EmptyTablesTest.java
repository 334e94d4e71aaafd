package dev.colonnade.tests.growth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.TableInfo;
import dev.colonnade.World;
import dev.colonnade.tests.fixture.Allocations;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tables come and go with the living entities, and nothing but their listing can tell. */
class EmptyTablesTest extends WorldFixture {
  private static final int LONG_WAIT = 1001;

  @Test
  void aTableIsKeptWhileItMaySoonFillAgainAndFreedOnceLongEmpty() {
    units(100).forEach(world::destroy);
    idle(world, LONG_WAIT - 1);
    assertThat(world.tables()).hasSize(1);

    idle(world, 1);
    assertThat(world.tables()).isEmpty();
    unit(7);
    assertThat(allPoints()).containsExactly(7);
  }

  @Test
  void aTableThatIsUsedNowAndThenIsNeverFreed() {
    for (int wave = 0; wave < 5; wave++) {
      units(100).forEach(world::destroy);
      idle(world, LONG_WAIT / 2);
      assertThat(world.tables()).hasSize(1);
    }
  }

  @Test
  void aTickCountsOnceHoweverManyFencesItHas() {
    Schedule schedule = Schedule.builder(world).fence().fence().fence().build();
    units(100).forEach(world::destroy);
    for (int tick = 1; tick <= LONG_WAIT; tick++) {
      assertThat(world.tables()).hasSize(1);
      schedule.tick(1);
    }
    assertThat(world.tables()).isEmpty();
  }

  @Test
  void neitherQueryWideChangesNorRestoresKeepAnEmptyTableAlive() {
    units(100).forEach(world::destroy);
    Checkpoint empty = world.checkpoint();
    for (int i = 0; i < LONG_WAIT; i++) {
      world.destroy(living);
      world.restore(empty);
    }
    assertThat(world.tables()).isEmpty();
  }

  @Test
  void aReservedTableKeepsItsRoomHoweverLongItIsEmpty() {
    world.reserve(500, Unit.class);
    world.destroy(unit(1));
    idle(world, 3 * LONG_WAIT);

    assertThat(world.tables()).extracting(TableInfo::capacity).containsExactly(500);
  }

  @Test
  void aCheckpointBringsBackTablesThatHaveBeenFreedAndMadeAgain() {
    units(10).forEach(unit -> world.addMaterial(unit, "m" + points(unit) % 2));
    units(10);
    Checkpoint checkpoint = world.checkpoint();
    WorldDump before = WorldDump.of(world);
    long checksum = world.checksum();

    for (int round = 0; round < 3; round++) {
      world.clear();
      world.trim();
      if (round > 0) {
        units(3).forEach(unit -> world.addMaterial(unit, "m1"));
        unit(1);
      }
      world.restore(checkpoint);

      assertThat(WorldDump.of(world)).isEqualTo(before);
      assertThat(world.checksum()).isEqualTo(checksum);
      assertThat(living.count()).isEqualTo(20);
    }
  }

  @Test
  @Tag("exhaustive")
  void tagsThatComeAndGoLeaveNoMoreBehindAsTimePasses() {
    TagChurn churn = new TagChurn();
    churn.run(100);
    long early = Weight.of(churn);
    churn.run(900);

    assertThat(Weight.of(churn)).isLessThan(early * 6 / 5);
    assertThat(churn.world.tables()).hasSizeLessThan(5 * TagChurn.ENTITIES);
  }

  @Test
  void trimFreesEveryEmptyTable() {
    TagChurn churn = new TagChurn();
    churn.run(1);
    churn.world.clear();
    churn.world.trim();
    long afterOneTick = Weight.of(churn.world);

    TagChurn longer = new TagChurn();
    longer.run(50);
    longer.world.clear();
    longer.world.trim();

    assertThat(Weight.of(longer.world)).isLessThan(afterOneTick * 11 / 10);
  }

  @Test
  void freeingTablesSoonerChangesNoResult() {
    TagChurn trimmed = new TagChurn();
    TagChurn plain = new TagChurn();
    for (int tick = 0; tick < 30; tick++) {
      trimmed.run(1);
      trimmed.world.trim();
      plain.run(1);
    }
    assertThat(trimmed.world.diff(plain.world)).isEmpty();
  }

  @Test
  void movingAFewRowsCostsNoMoreIfTheirTableWasOnceLarge() {
    List<Entity> units = units(200_000);
    units.subList(10, units.size()).forEach(world::destroy);
    world.sync();

    long bytes =
        Allocations.during(
            () -> {
              world.add(living, new Velocity(1, 2));
              world.removeVelocity(living);
              world.add(living, new Velocity(3, 4));
              world.removeHealth(living);
            });

    assertThat(bytes).isLessThan(units.size());
    assertThat(world.getVelocity(units.get(9))).isEqualTo(new Velocity(3, 4));
  }

  private static void idle(World world, int syncPoints) {
    for (int i = 0; i < syncPoints; i++) {
      world.sync();
    }
  }
}
