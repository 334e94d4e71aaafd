package dev.colonnade.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.GameChanges;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A buffer replays many like commands in bulk, which must equal making them one by one. */
class LongRunsTest extends WorldFixture {
  static Stream<Named<BiConsumer<GameChanges, Entity>>> commands() {
    return Stream.of(
        named("add", (x, entity) -> x.addVelocity(entity, entity.index(), 0)),
        named("add a tag", GameChanges::addFrozen),
        named("add an enableable", (x, entity) -> x.addStunned(entity, entity.index())),
        named(
            "add a shared value",
            (x, entity) -> x.addMaterial(entity, "wood" + entity.index() % 2)),
        named("overwrite", (x, entity) -> x.addHealth(entity, -entity.index())),
        named("remove", GameChanges::removeHealth),
        named("remove an enableable", GameChanges::removeStunned),
        named("detach", GameChanges::detach),
        named("destroy", GameChanges::destroy));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aRunWithRepeatsAndSeveralTablesEqualsTheSameCallsOnTheWorld(
      BiConsumer<GameChanges, Entity> command) {
    GameWorld direct = GameWorld.create();
    List<Entity> run = populate(world);
    assertThat(populate(direct)).isEqualTo(run);
    List<HookLog.Event> heard = HookLog.of(world);
    List<HookLog.Event> heardDirectly = HookLog.of(direct);

    Route.LOCAL_BUFFER.change(world, x -> run.forEach(entity -> command.accept(x, entity)));
    Route.WORLD.change(direct, x -> run.forEach(entity -> command.accept(x, entity)));

    assertThat(heard).isEqualTo(heardDirectly);
    assertThat(WorldDump.of(world).rowsInWalkOrder())
        .containsExactlyInAnyOrderElementsOf(WorldDump.of(direct).rowsInWalkOrder());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aRunThatIsCutByRepeatsAgainAndAgainEqualsTheSameCallsOnTheWorld(
      BiConsumer<GameChanges, Entity> command) {
    GameWorld direct = GameWorld.create();
    GameWorld unheard = GameWorld.create();
    List<Entity> run = scatter(world);
    scatter(direct);
    scatter(unheard);
    List<HookLog.Event> heard = HookLog.of(world);
    List<HookLog.Event> heardDirectly = HookLog.of(direct);

    Route.LOCAL_BUFFER.change(world, x -> run.forEach(entity -> command.accept(x, entity)));
    Route.LOCAL_BUFFER.change(unheard, x -> run.forEach(entity -> command.accept(x, entity)));
    Route.WORLD.change(direct, x -> run.forEach(entity -> command.accept(x, entity)));

    assertThat(heard).isEqualTo(heardDirectly);
    assertThat(WorldDump.of(world).rowsInWalkOrder())
        .containsExactlyInAnyOrderElementsOf(WorldDump.of(direct).rowsInWalkOrder());
    assertThat(unheard.checksum()).isEqualTo(world.checksum());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aRunInWalkOrderEqualsTheSameCallsOnTheWorld(BiConsumer<GameChanges, Entity> command) {
    GameWorld direct = GameWorld.create();
    populate(world);
    populate(direct);
    List<Entity> run = listOf(living.entities());
    List<HookLog.Event> heard = HookLog.of(world);
    List<HookLog.Event> heardDirectly = HookLog.of(direct);

    Route.LOCAL_BUFFER.change(world, x -> run.forEach(entity -> command.accept(x, entity)));
    Route.WORLD.change(direct, x -> run.forEach(entity -> command.accept(x, entity)));

    assertThat(heard).isEqualTo(heardDirectly);
    assertThat(WorldDump.of(world).rowsInWalkOrder())
        .containsExactlyInAnyOrderElementsOf(WorldDump.of(direct).rowsInWalkOrder());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void anUnheardWalkOfLargeTablesWithGapsAndRepeatsEqualsTheSameCallsOnTheWorld(
      BiConsumer<GameChanges, Entity> command) {
    GameWorld direct = GameWorld.create();
    GameWorld heard = GameWorld.create();
    Stream.of(world, direct, heard).forEach(LongRunsTest::scatter);
    HookLog.of(heard);
    List<Entity> run = new ArrayList<>(listOf(living.entities()));
    run.subList(2700, 2703).clear();
    run.add(0, run.get(500));
    run.add(4000, run.get(4400));

    Route.LOCAL_BUFFER.change(world, x -> run.forEach(entity -> command.accept(x, entity)));
    Route.LOCAL_BUFFER.change(heard, x -> run.forEach(entity -> command.accept(x, entity)));
    Route.WORLD.change(direct, x -> run.forEach(entity -> command.accept(x, entity)));

    assertThat(WorldDump.of(world).rowsInWalkOrder())
        .containsExactlyInAnyOrderElementsOf(WorldDump.of(direct).rowsInWalkOrder());
    assertThat(world.checksum()).isEqualTo(heard.checksum());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aShuffledRunOverAWholeTableGivesEachEntityItsOwnValue(boolean withARepeat) {
    Entity resident = unit(-1);
    world.addStunned(resident, -1);
    List<Entity> run = new ArrayList<>(units(100));
    Collections.shuffle(run, new Random(3));
    if (withARepeat) {
      run.add(50, run.get(0));
    }
    List<Integer> heard = new ArrayList<>();
    world.onAddStunned((entity, stunned) -> heard.add(stunned.ticks()));

    Route.LOCAL_BUFFER.change(world, x -> run.forEach(unit -> x.addStunned(unit, points(unit))));

    assertThat(heard).isEqualTo(run.stream().distinct().map(this::points).toList());
    assertThat(living.entities())
        .hasSize(101)
        .allMatch(unit -> world.getStunned(unit).ticks() == points(unit));
  }

  @Test
  void destroyingAWholeTableGivesTheSameWorldWhetherOrNotAHookListens() {
    GameWorld heard = GameWorld.create();
    HookLog.of(heard);
    for (GameWorld each : List.of(world, heard)) {
      List<Entity> run = IntStream.range(0, 50).mapToObj(i -> each.spawn(Unit.of(i))).toList();
      each.spawn(BULLET);
      Route.LOCAL_BUFFER.change(each, x -> run.forEach(x::destroy));
    }

    assertThat(world.entityCount()).isEqualTo(1);
    assertThat(world.checksum()).isEqualTo(heard.checksum());
  }

  @Test
  void deadEntitiesInARunAreSkippedAndTheRestGetTheirOwnValues() {
    List<Entity> units = units(100);
    Stream.of(0, 20, 21, 99).map(units::get).forEach(world::destroy);
    GameCommands buffer = world.createLocalCommands();
    IntStream.range(0, 100).forEach(i -> buffer.addStunned(units.get(i), i));

    world.apply(buffer);

    assertThat(buffer.stats().skippedCount()).isEqualTo(4);
    assertThat(living.entities())
        .hasSize(96)
        .allMatch(unit -> world.getStunned(unit).ticks() == points(unit));
  }

  /** Fills eight tables at random, and returns entities drawn at random, some more than once. */
  private static List<Entity> scatter(GameWorld world) {
    Random random = new Random(4);
    List<Entity> units = IntStream.range(0, 6000).mapToObj(i -> world.spawn(Unit.of(i))).toList();
    for (Entity unit : units) {
      if (random.nextBoolean()) {
        world.addStunned(unit, -1);
        world.setStunnedEnabled(unit, random.nextBoolean());
      }
      if (random.nextBoolean()) {
        world.addFrozen(unit);
      }
      if (random.nextBoolean()) {
        world.addVelocity(unit, -1, -1);
      }
    }
    world.sync();
    return random.ints(2000, 0, units.size()).mapToObj(units::get).toList();
  }

  /** Fills three tables, and returns most of their entities: in order, shuffled and repeated. */
  private static List<Entity> populate(GameWorld world) {
    List<Entity> units = IntStream.range(0, 150).mapToObj(i -> world.spawn(Unit.of(i))).toList();
    for (int i = 50; i < 100; i++) {
      world.addStunned(units.get(i), i);
      world.setStunnedEnabled(units.get(i), i % 3 == 0);
      world.attach(units.get(i + 50), units.get(0));
    }
    world.sync();
    List<Entity> run = new ArrayList<>(units.subList(5, 140));
    Collections.shuffle(run.subList(50, 90), new Random(2));
    run.addAll(40, units.subList(10, 22));
    return run;
  }
}
