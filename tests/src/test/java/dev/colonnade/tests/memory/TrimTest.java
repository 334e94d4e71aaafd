package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Weighs everything that a world reaches, its scratch memory included. */
class TrimTest extends WorldFixture {
  private static final int COUNT = 10_000;

  @Test
  void anEmptiedWorldKeepsOnlyOneHandleForEachSlot() {
    GameWorld small = GameWorld.create();
    useEveryFeature(small, 100);
    useEveryFeature(world, COUNT);

    small.trim();
    world.trim();

    // Handles are leased in blocks, so a world has up to a block more slots than entities.
    long slots = COUNT + 4096;
    assertThat(Weight.of(world) - Weight.of(small)).isLessThan(slots * Long.BYTES);
  }

  @Test
  void trimReachesTheCommandsOfAScheduleWithoutKeepingIt() {
    AtomicBoolean floods = new AtomicBoolean(true);
    Schedule schedule =
        Schedule.of(world, Tasks.recording(x -> x.spawnMany(floods.get() ? COUNT : 1, BULLET)));
    schedule.tick(1);
    world.clear();
    world.trim();

    assertThat(Weight.of(schedule)).isLessThan(Weight.of(GameWorld.create()) + 12 * COUNT);
    floods.set(false);
    schedule.tick(1);
    assertThat(world.entityCount()).isOne();
    Garbage.assertCollected(
        Garbage.lend(
            new Object(),
            held -> tickOnce(Tasks.recording(x -> x.addHealth(x.spawn(), held.hashCode())))),
        world);
  }

  @Test
  void edgesThatAreRemovedAndAddedAgainTakeNoMoreMemory() {
    List<Entity> units = units(100);
    relink(units, 2);
    long before = Weight.of(world);

    relink(units, 50);

    assertThat(Weight.of(world)).isEqualTo(before);
  }

  @Test
  void aTablesBytesAreThoseOfItsHandlesFieldsAndBits() {
    List<Entity> units = units(100);
    units.forEach(unit -> world.addStunned(unit, 1));
    units.forEach(unit -> world.setStunnedEnabled(unit, false));

    world.trim();

    long row = Long.BYTES + 2 * Float.BYTES + 2 * Integer.BYTES;
    assertThat(world.tables())
        .extracting(TableInfo::bytes)
        .containsExactly(100 * row + 2 * Long.BYTES);
  }

  @Test
  void tablesAreListedByTheirComponentsWhicheverCameFirst() {
    world.spawn(BULLET);
    unit(1);

    assertThat(world.tables())
        .extracting(TableInfo::components)
        .containsExactly(List.of("Health", "Position"), List.of("Position", "Velocity"));
  }

  private void relink(List<Entity> units, int rounds) {
    for (int round = 0; round < rounds; round++) {
      Entity target = units.get(round % 2);
      units.forEach(unit -> world.addTargeting(unit, target, 1));
      world.sync();
    }
  }

  private static void useEveryFeature(GameWorld world, int count) {
    world.onAddStunned((entity, stunned) -> {});
    Route.DEFAULT_BUFFER.change(
        world, x -> IntStream.range(0, count).forEach(i -> x.spawn(Unit.of(i))));
    world.clear();
    List<Entity> units = IntStream.range(0, count).mapToObj(i -> world.spawn(Unit.of(i))).toList();
    units.forEach(unit -> world.addStunned(unit, 1));
    Route.DEFAULT_BUFFER.change(world, x -> units.forEach(unit -> x.addVelocity(unit, 1, 1)));
    world.setStunnedEnabled(units.get(count / 2), false);
    world.add(new DazedQuery(world), new Frozen());
    units.stream().skip(1).forEach(unit -> world.attach(unit, units.get(0)));
    world.clear();
  }
}
