package dev.colonnade.tests.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Named.named;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.AnythingQuery;
import dev.colonnade.tests.fixture.GameChanges;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A slot that is never given back would make a long-running world grow without end. */
class SlotReuseTest extends WorldFixture {
  private static final int EACH_ROUND = 100;

  static Stream<Named<Consumer<GameWorld>>> waysToEndAHundredHandles() {
    return Stream.of(
        named("destroy on the world", world -> destroyEach(world, Route.WORLD)),
        named("destroy in one run", world -> destroyEach(world, Route.LOCAL_BUFFER)),
        named(
            "destroy a query",
            world -> {
              world.spawnMany(EACH_ROUND, BULLET);
              world.destroy(new AnythingQuery(world));
            }),
        named("discard", world -> recordSpawns(world).discard()),
        named(
            "discard spawns that were recorded singly",
            world -> {
              IntStream.range(0, EACH_ROUND).forEach(i -> world.commands().spawn());
              world.commands().discard();
            }),
        named(
            "clear while they are reserved",
            world -> {
              recordSpawns(world);
              world.clear();
            }));
  }

  @ParameterizedTest
  @MethodSource("waysToEndAHundredHandles")
  void slotsAreUsedAgain(Consumer<GameWorld> round) {
    for (int i = 0; i < 50; i++) {
      round.accept(world);
    }

    world.spawnMany(EACH_ROUND, BULLET);

    assertThat(new AnythingQuery(world).entities())
        .hasSize(EACH_ROUND)
        .allMatch(entity -> entity.index() < 2 * EACH_ROUND && entity.version() > 1);
  }

  @ParameterizedTest
  @EnumSource
  void oneSpawnForEachSyncPointSkipsNoSlot(Route route) {
    List<Entity> spawned = new ArrayList<>();

    for (int i = 0; i < 3; i++) {
      route.change(world, x -> spawned.add(x.spawn()));
    }

    assertThat(spawned).extracting(Entity::index).containsExactly(0, 1, 2);
  }

  @Test
  void spawnsIntoFreedSlotsTakeNoMoreMemory() {
    world.spawnMany(1_024, BULLET);
    world.clear();
    long before = Weight.of(world);

    world.spawnMany(1_024, BULLET);

    assertThat(Weight.of(world)).isLessThan(before + 1_024);
  }

  @Test
  void moreEntitiesThanThereAreSlotsAreRefusedAndChangeNothing() {
    unit(1);
    long checksum = world.checksum();

    for (GameChanges x : List.of(world, world.commands())) {
      assertThatIllegalStateException()
          .isThrownBy(() -> x.spawnMany(1 << 29, BULLET))
          .withMessageContaining("at most 536870912 entities");
    }

    world.apply();
    assertThat(world.checksum()).isEqualTo(checksum);
  }

  @Test
  void aParallelSystemLeavesItsUnusedHandlesToTheNextSystem() {
    units(200);
    Entity[] spawned = new Entity[2];

    tickOnce(
        Tasks.forEachInParallel(
            (entity, health, commands) -> {
              if (health.points() == 0) {
                spawned[0] = commands.spawn();
              }
            }),
        Tasks.recording(commands -> spawned[1] = commands.spawn()));

    assertThat(spawned).extracting(Entity::index).containsExactly(200, 201);
  }

  private static void destroyEach(GameWorld world, Route route) {
    List<Entity> entities = IntStream.range(0, EACH_ROUND).mapToObj(i -> world.spawn()).toList();
    route.change(world, x -> entities.forEach(x::destroy));
  }

  private static GameCommands recordSpawns(GameWorld world) {
    GameCommands buffer = world.createLocalCommands();
    buffer.spawnMany(EACH_ROUND, BULLET);
    return buffer;
  }
}
