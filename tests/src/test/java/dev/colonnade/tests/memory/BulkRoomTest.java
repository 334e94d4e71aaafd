package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.fixture.Allocations;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.memory.Heavy.Hull;
import dev.colonnade.tests.memory.Heavy.Raft;
import dev.colonnade.tests.memory.Heavy.Sail;
import dev.colonnade.tests.memory.Heavy.Small;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A bulk request makes all its room first, and no more than it needs. An array that it forgot would
 * grow by doubling in the middle of the change, which shows as garbage in any heap.
 */
class BulkRoomTest {
  // A power of two, at which an array that grew by doubling has no room to spare.
  private static final int ROWS = 4_096;

  /** Less than one more int for each row. */
  private static final long SLACK = 3L * ROWS;

  private static final Small SMALL = new Small(new Hull(7));

  private long allocatedAtFirstHook;

  @ParameterizedTest
  @EnumSource(
      names = {
        "SPAWN",
        "RECORDED_SPAWN",
        "ADD_TO_A_WHOLE_TABLE",
        "ADD_INTO_AN_OCCUPIED_TABLE",
        "OVERWRITE",
        "REMOVE_FROM_A_WHOLE_TABLE"
      })
  void aRequestThrowsNoArrayAwayWhoeverListens(BulkRequest request) {
    for (Listener listener : Listener.values()) {
      assertThat(garbageOf(request, listener)).as("heard by %s", listener).isLessThan(SLACK);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"INSTANTIATE", "RECORDED_INSTANTIATE"})
  void anInstanceThrowsAwayAtMostWhatSortingItsHandlesTook(BulkRequest request) {
    assertThat(garbageOf(request, Listener.NOBODY)).isLessThan(SLACK);
    assertThat(garbageOf(request, Listener.ALL)).isLessThan(SLACK + ROWS * Long.BYTES);
  }

  @Test
  void aSpawnThatFillsTheRestOfABudgetIsRecordedWithoutThrowingAnArrayAway() {
    for (boolean budgeted : new boolean[] {true, false}) {
      HeavyWorld world = HeavyWorld.create();
      HeavyCommands buffer =
          budgeted ? world.createLocalCommands(1 + ROWS) : world.createLocalCommands();
      buffer.spawnMany(1, SMALL);

      assertThat(garbageOf(() -> buffer.spawnMany(ROWS, SMALL), buffer)).isLessThan(SLACK);
      assertThat(buffer.stats().pendingEntities()).isEqualTo(1 + ROWS);
    }
  }

  @Test
  void afterAReserveThatManySpawnsTakeNoMoreMemory() {
    HeavyWorld world = HeavyWorld.create();
    world.reserve(ROWS, Small.class);
    long reserved = Weight.of(world);

    for (int i = 0; i < ROWS / 64; i++) {
      world.spawnMany(64, SMALL);
      world.sync();
    }

    assertThat(Weight.of(world)).isLessThan(reserved + SLACK);
  }

  @Test
  void tablesThatMergeGrowTheirDestinationOnce() {
    HeavyWorld world = HeavyWorld.create();
    Runnable merge = BulkRequest.MERGE_SEVERAL_TABLES.prepare(world, ROWS);
    BulkRequest.MERGE_SEVERAL_TABLES.prepare(HeavyWorld.create(), 100).run();

    assertThat(Allocations.during(merge)).isLessThan(SLACK + ROWS * 2 * Long.BYTES);
  }

  @Test
  void theDestinationOfHalfATableGetsRoomForThatHalf() {
    HeavyWorld world = HeavyWorld.create();
    BulkRequest.ADD_TO_HALF_A_TABLE.prepare(world, ROWS).run();

    assertThat(world.tables())
        .filteredOn(table -> table.components().size() == 2)
        .extracting(TableInfo::bytes)
        .singleElement()
        .matches(bytes -> bytes < SLACK + ROWS * (2 * Long.BYTES + Integer.BYTES));
  }

  @ParameterizedTest
  @EnumSource(names = {"SPAWN", "ADD_TO_A_WHOLE_TABLE", "OVERWRITE", "REMOVE_FROM_A_WHOLE_TABLE"})
  void hooksThatHearNothingOfARequestTakeNoRoomForIt(BulkRequest request) {
    Consumer<HeavyWorld> listeningElsewhere =
        world -> {
          world.onAddWide((entity, wide) -> {});
          world.onChangeWide((entity, old, wide) -> {});
          world.onRemoveSail((entity, old) -> {});
          new SailingQuery(world).onExit((entity, row) -> {});
        };

    assertThat(roomOf(request, listeningElsewhere)).isLessThan(roomOf(request, it -> {}) + SLACK);
  }

  @ParameterizedTest
  @EnumSource(names = {"ADD_TO_A_WHOLE_TABLE", "OVERWRITE", "REMOVE_FROM_A_WHOLE_TABLE"})
  void hooksThatHearNothingTakeNoRoomBesideThoseThatDo(BulkRequest request) {
    Consumer<HeavyWorld> hearing = world -> Listener.HOOKS.listen(world, () -> {});
    Consumer<HeavyWorld> more =
        world -> {
          new SailingQuery(world).onEnter((entity, row) -> {});
          new SailingQuery(world).onExit((entity, row) -> {});
          world.onChangeWide((entity, old, wide) -> {});
        };

    assertThat(roomOf(request, hearing.andThen(more))).isLessThan(roomOf(request, hearing) + SLACK);
  }

  @Test
  void listenersTakeNoMoreRoomForRowsInSeveralTablesThanInOne() {
    Consumer<HeavyWorld> listening = world -> Listener.ALL.listen(world, () -> {});

    // Only the list of handles grows by doubling, before anything is changed.
    assertThat(roomOf(BulkRequest.ADD_TO_SEVERAL_TABLES, listening))
        .isLessThan(
            roomOf(BulkRequest.ADD_TO_A_WHOLE_TABLE, listening) + SLACK + ROWS * Long.BYTES);
  }

  @ParameterizedTest
  @EnumSource(names = {"SPAWN", "INSTANTIATE", "ADD_TO_A_WHOLE_TABLE", "REMOVE_FROM_A_WHOLE_TABLE"})
  void hooksTakeNoMoreRoomForARequestThanForAsManySingleChanges(BulkRequest request) {
    Consumer<HeavyWorld> listening =
        world -> {
          world.onAddHull((entity, hull) -> {});
          world.onRemoveHull((entity, old) -> {});
          new HulledQuery(world).onEnter((entity, row) -> {});
          new HulledQuery(world).onExit((entity, row) -> {});
        };
    HeavyWorld heard = HeavyWorld.create();
    HeavyWorld deaf = HeavyWorld.create();
    listening.accept(heard);
    for (int i = 0; i < ROWS; i++) {
      heard.spawn(SMALL);
      deaf.spawn(SMALL);
    }
    long listOfHandles = request == BulkRequest.SPAWN ? 0 : ROWS * Long.BYTES;

    assertThat(roomOf(request, listening) - roomOf(request, world -> {}))
        .isLessThan(Weight.of(heard) - Weight.of(deaf) + listOfHandles + SLACK);
  }

  @Test
  void requestsThatAreRepeatedTakeNoMoreRoom() {
    EntityPrefab convoy = BulkRequest.convoy(300);
    assertSteady(
        world -> {
          world.spawnMany(300, SMALL);
          world.clear();
        });
    assertSteady(
        world -> {
          world.instantiate(convoy);
          world.clear();
        });
    assertSteady(
        world -> {
          SailingQuery sailing = new SailingQuery(world);
          world.add(sailing, new Hull(1));
          world.add(sailing, new Hull(2));
          world.removeHull(sailing);
        });
  }

  @Test
  void aSpawnMakesRoomBesideTheChangesThatHooksHaveYetToHear() {
    HeavyWorld world = HeavyWorld.create();
    Listener.HOOKS.listen(world, this::noteHook);
    world.reserve(4 * ROWS, Small.class);
    world.spawnMany(ROWS / 8, SMALL);

    // Those changes move to the new arrays, and leave theirs behind.
    assertThat(garbageOf(() -> world.spawnMany(3 * ROWS, SMALL), world)).isLessThan(3 * SLACK);
  }

  @Test
  void recordedInstancesOfOneEntityGrowTheirTableOnceAndNoMoreThanTheyNeed() {
    HeavyWorld source = HeavyWorld.create();
    EntityPrefab boat = source.capture(source.spawn(SMALL));
    HeavyWorld world = HeavyWorld.create();
    world.commands().spawnMany(ROWS, new Raft(new Sail(1)));
    for (int i = 0; i < ROWS; i++) {
      world.commands().instantiate(boat);
    }

    world.apply();

    assertThat(new HulledQuery(world).count()).isEqualTo(ROWS);
    assertThat(world.tables().stream().mapToLong(TableInfo::bytes).sum())
        .isLessThan(SLACK + ROWS * (3 * Long.BYTES + Integer.BYTES));
  }

  @ParameterizedTest
  @EnumSource(names = {"RECORDED_INSTANTIATE", "ADD_TO_HALF_A_TABLE"})
  void afterATrimNothingIsLeftOfTheRoomThatHooksNeeded(BulkRequest request) {
    HeavyWorld heard = HeavyWorld.create();
    Runnable work = request.prepare(heard, ROWS);
    Listener.HOOKS.listen(heard, () -> {});
    HeavyWorld deaf = HeavyWorld.create();
    work.run();
    request.prepare(deaf, ROWS).run();

    heard.trim();
    deaf.trim();

    assertThat(Weight.of(heard)).isLessThan(Weight.of(deaf) + SLACK);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLoadOrAMergeKeepsNoWorkingMemory(boolean merging) throws IOException {
    HeavyWorld source = HeavyWorld.create();
    Entity tug = source.spawn(SMALL);
    for (int i = 0; i < ROWS; i++) {
      source.attach(source.spawn(SMALL), tug);
    }
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    source.save(save);
    HeavyWorld indexed = HeavyWorld.create();
    HeavyWorld deaf = HeavyWorld.create();
    Listener.INDEX.listen(indexed, () -> {});

    for (HeavyWorld world : List.of(indexed, deaf)) {
      InputStream in = new ByteArrayInputStream(save.toByteArray());
      if (merging) {
        world.merge(in);
      } else {
        world.load(in);
      }
    }
    Listener.INDEX.listen(deaf, () -> {});

    assertThat(Weight.of(indexed)).isLessThan(Weight.of(deaf) + SLACK);
  }

  @Test
  void aTrimGivesBackAllThatALargeInstanceTook() {
    HeavyWorld instantiated = HeavyWorld.create();
    instantiated.instantiate(BulkRequest.convoy(ROWS));
    HeavyWorld spawned = HeavyWorld.create();
    spawned.spawnMany(ROWS, SMALL);

    for (HeavyWorld world : List.of(instantiated, spawned)) {
      world.clear();
      world.trim();
    }

    assertThat(Weight.of(instantiated)).isLessThan(Weight.of(spawned) + SLACK);
  }

  private static void assertSteady(Consumer<HeavyWorld> round) {
    HeavyWorld world = HeavyWorld.create();
    world.spawnMany(300, new Raft(new Sail(1)));
    Listener.ALL.listen(world, () -> {});
    for (int i = 0; i < 3; i++) {
      round.accept(world);
    }
    long warm = Weight.of(world);

    for (int i = 0; i < 12; i++) {
      round.accept(world);
    }

    assertThat(Weight.of(world)).isLessThan(warm + SLACK);
  }

  private long garbageOf(BulkRequest request, Listener listener) {
    long garbage = 0;
    // The first time loads classes.
    for (int rows : new int[] {300, ROWS}) {
      HeavyWorld world = HeavyWorld.create();
      Runnable work = request.prepare(world, rows);
      listener.listen(world, this::noteHook);
      garbage = garbageOf(work, world);
    }
    return garbage;
  }

  /** {@return the bytes that are allocated before any hook runs, and are not kept} */
  private long garbageOf(Runnable work, Object keeper) {
    long weight = Weight.of(keeper);
    allocatedAtFirstHook = 0;
    long start = Allocations.soFar();
    work.run();
    long end = allocatedAtFirstHook == 0 ? Allocations.soFar() : allocatedAtFirstHook;
    return end - start - (Weight.of(keeper) - weight);
  }

  private void noteHook() {
    if (allocatedAtFirstHook == 0) {
      allocatedAtFirstHook = Allocations.soFar();
    }
  }

  private static long roomOf(BulkRequest request, Consumer<HeavyWorld> listening) {
    HeavyWorld world = HeavyWorld.create();
    Runnable work = request.prepare(world, ROWS);
    listening.accept(world);
    world.sync();
    long before = Weight.of(world);
    work.run();
    return Weight.of(world) - before;
  }
}
