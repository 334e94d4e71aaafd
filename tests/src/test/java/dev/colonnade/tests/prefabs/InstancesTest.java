package dev.colonnade.tests.prefabs;

import static dev.colonnade.tests.fixture.HookLog.added;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ChildOf;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Likes;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Unit;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InstancesTest extends PrefabFixture {
  @ParameterizedTest
  @EnumSource
  void enableBitsAreCopiedAcrossTheWordsOfATable(Route route) {
    EntityList units = new EntityList();
    for (int points = 0; points < 150; points++) {
      Entity unit = unit(points);
      world.addStunned(unit, points);
      world.setStunnedEnabled(unit, points % 7 != 0);
      units.add(unit);
    }
    EntityPrefab prefab = world.capture(units);

    List<Entity> copies = instantiate(route, world, prefab);

    assertThat(copies)
        .hasSize(150)
        .allMatch(
            copy -> world.isStunnedEnabled(copy) == (world.getHealth(copy).points() % 7 != 0));
    assertThat(new DazedQuery(world).count()).isEqualTo(2 * (150 - 22));
  }

  @ParameterizedTest
  @EnumSource
  void edgesKeepTheirPayloadsAndTheirOrderAtBothEnds(Route route) {
    Entity[] units = {unit(0), unit(1), unit(2)};
    int[][] edges = {{2, 1}, {0, 2}, {1, 1}, {0, 0}, {0, 1}, {2, 0}};
    for (int[] edge : edges) {
      world.addLikes(units[edge[0]], units[edge[1]], 10 * edge[0] + edge[1]);
    }
    world.attach(units[2], units[0]);
    world.attach(units[1], units[0]);

    List<Entity> copies = instantiate(route, world, capture(units));

    assertThat(points(world, toList(world.likesTargets(copies.get(0))))).containsExactly(2, 0, 1);
    assertThat(points(world, toList(world.likesSources(copies.get(1))))).containsExactly(2, 1, 0);
    assertThat(world.childrenOf(copies.get(0))).containsExactly(copies.get(2), copies.get(1));
    assertThat(world.getLikes(copies.get(2), copies.get(1))).isEqualTo(new Likes(21));
  }

  @ParameterizedTest
  @EnumSource
  void theFirstEntityIsReturnedAndLaterChangesCanNameIt(Route route) {
    EntityPrefab prefab = family(3);
    Entity owner = unit(9);

    route.change(world, x -> x.attach(x.instantiate(prefab), owner));

    assertThat(points(world, toList(world.descendantsOf(owner)))).containsExactly(0, 1, 2);
  }

  @ParameterizedTest
  @EnumSource
  void theListIsRefilledAndReturned(Route route) {
    EntityPrefab prefab = family(2);
    EntityList list = listOf(unit(7), unit(8), unit(9));

    route.change(world, x -> assertThat(x.instantiate(prefab, list)).isSameAs(list));

    assertThat(points(world, toList(list))).containsExactly(0, 1);
  }

  @ParameterizedTest
  @EnumSource
  void anEmptyPrefabMakesNothing(Route route) {
    EntityPrefab empty = capture();
    EntityList list = listOf(unit(1));

    route.change(
        world,
        x -> {
          assertThat(x.instantiate(empty)).isEqualTo(Entity.NONE);
          assertThat(x.instantiate(empty, list)).isEmpty();
        });

    assertThat(empty.size()).isZero();
    assertThat(world.entityCount()).isOne();
  }

  @Test
  void hooksHearByAscendingHandleOfComponentsThenEdgesThenEntries() {
    EntityPrefab prefab = family(2);
    List<Entity> freed = List.of(unit(0), unit(0));
    world.sync();
    world.destroy(freed.get(0));
    world.sync();
    world.destroy(freed.get(1));
    world.sync();
    List<HookLog.Event> log = HookLog.of(world);
    new LivingQuery(world).onEnter((entity, row) -> log.add(added(entity, "entry")));

    List<Entity> copies = instantiate(world, prefab);
    Entity parent = copies.get(0);
    Entity child = copies.get(1);

    assertThat(log).isEmpty();
    world.sync();
    assertThat(child).as("the handles are not in the prefab's order").isLessThan(parent);
    assertThat(log)
        .containsExactly(
            added(child, new Health(1)),
            added(child, new Position(1, 0)),
            added(child, parent, new ChildOf()),
            added(child, "entry"),
            added(parent, new Health(0)),
            added(parent, new Position(0, 0)),
            added(parent, "entry"));
  }

  @Test
  void aWalkThatCopiesEachRowVisitsNoCopyAndKeepsItsCursor() {
    world.spawnMany(100, Unit.of(1));
    world.trim();
    LivingQuery living = new LivingQuery(world);

    for (Living row : living) {
      world.instantiate(world.capture(row.entity()));
      row.health().points(row.health().points() + 1);
    }

    assertThat(points(world, toList(living.entities())))
        .isEqualTo(IntStream.range(0, 200).mapToObj(row -> row < 100 ? 2 : 1).toList());
  }

  @Test
  void aHookCanCaptureAndInstantiate() {
    world.onAddFrozen(
        (entity, tag) -> world.instantiate(world.capture(entity).without(Frozen.class)));
    Entity parent = unit(1);
    world.attach(unit(2), parent);

    world.addFrozen(parent);
    world.sync();

    assertThat(points(world, toList(new LivingQuery(world).entities())))
        .containsExactlyInAnyOrder(1, 2, 1, 2);
  }

  @Test
  void worldsOnSeveralThreadsShareOnePrefab() throws InterruptedException, ExecutionException {
    EntityPrefab prefab = family(5);
    Callable<Long> fill =
        () -> {
          GameWorld own = GameWorld.create();
          for (int copy = 0; copy < 300; copy++) {
            own.instantiate(prefab.with(new Material("wood " + copy % 3)));
            own.instantiate(world.loadPrefab(in(save(prefab.with(new Health(copy))))));
          }
          return own.checksum();
        };
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      long alone = threads.submit(fill).get();

      for (Future<Long> together : threads.invokeAll(Collections.nCopies(4, fill))) {
        assertThat(together.get()).isEqualTo(alone);
      }
    } finally {
      threads.shutdownNow();
    }
  }
}
