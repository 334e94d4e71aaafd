package dev.colonnade.tests.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.AnythingQuery;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
