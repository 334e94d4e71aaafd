package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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

  @ParameterizedTest
  @MethodSource("passingUses")
  void aTrimmedWorldKeepsNothingOfAUseThatHasEnded(BiConsumer<GameWorld, List<Entity>> use) {
    List<Entity> units = units(COUNT);
    use.accept(world, units.subList(0, 2));
    world.trim();
    long before = Weight.of(world);

    use.accept(world, units.subList(1, COUNT));
    world.trim();

    assertThat(Weight.of(world)).isLessThan(before + 200);
  }

  static Stream<Named<BiConsumer<GameWorld, List<Entity>>>> passingUses() {
    return Stream.of(
        passing(
            "edges",
            (x, unit) -> x.addLikes(unit, unit, 1),
            (x, unit) -> x.removeLikes(unit, unit)),
        named(
            "runs of commands",
            (world, units) -> {
              Route.DEFAULT_BUFFER.change(
                  world, x -> units.forEach(unit -> x.addVelocity(unit, 1, 1)));
              Route.DEFAULT_BUFFER.change(world, x -> units.forEach(x::removeVelocity));
            }),
        passing(
            "disabled components",
            (x, unit) -> {
              x.addStunned(unit, 1);
              x.addVelocity(unit, 1, 1);
              x.setStunnedEnabled(unit, false);
            },
            (x, unit) -> {
              x.removeStunned(unit);
              x.removeVelocity(unit);
            }));
  }

  @Test
  void aTrimmedWorldKeepsNothingOfTheSharedValuesThatItHad() {
    assertThat(weightAfterSharing(2_000)).isLessThan(weightAfterSharing(1) + 200);
  }

  @Test
  void aTrimmedEntityTakesItsFieldsItsHandleAndItsPlaceInTheIndex() {
    unit(0);
    world.trim();
    long before = Weight.of(world);

    units(COUNT);
    world.trim();

    long each = 2 * Float.BYTES + Integer.BYTES + Long.BYTES + 12;
    // The rest of the last block of handles stays, as free slots.
    assertThat(Weight.of(world) - before).isBetween(COUNT * each, COUNT * each + 4096 * Long.BYTES);
  }

  @Test
  void aTrimmedWorldKeepsNoListOfSlotsThatWereOnceFreeOrSetAside() {
    GameWorld plain = GameWorld.create();
    for (GameWorld each : List.of(plain, world)) {
      each.commands().spawnMany(COUNT, BULLET);
    }
    world.checkpoint();
    world.commands().discard();
    world.commands().spawnMany(COUNT, BULLET);

    for (GameWorld each : List.of(plain, world)) {
      each.apply();
      each.trim();
    }

    assertThat(Weight.of(world)).isLessThan(Weight.of(plain) + COUNT);
  }

  @Test
  void aSpawnAndADestroyInEachTickTakeNoMoreMemory() {
    unit(0);
    deadEntity();
    long before = Weight.of(world);

    for (int tick = 0; tick < 500; tick++) {
      deadEntity();
    }

    assertThat(Weight.of(world)).isLessThan(before + 500);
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

  private static long weightAfterSharing(int materials) {
    GameWorld world = GameWorld.create();
    for (int i = 0; i < 2_000; i++) {
      world.commands().spawn(new Sprite(BULLET.position(), new Material("m" + i % materials)));
    }
    world.apply();
    world.clear();
    world.trim();
    return Weight.of(world);
  }

  private static Named<BiConsumer<GameWorld, List<Entity>>> passing(
      String name, BiConsumer<GameWorld, Entity> begin, BiConsumer<GameWorld, Entity> end) {
    return named(
        name,
        (world, units) -> {
          units.forEach(unit -> begin.accept(world, unit));
          world.sync();
          units.forEach(unit -> end.accept(world, unit));
        });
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
