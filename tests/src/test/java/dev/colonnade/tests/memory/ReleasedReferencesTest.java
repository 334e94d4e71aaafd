package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Bundle;
import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.Cargo;
import dev.colonnade.tests.fixture.Crate;
import dev.colonnade.tests.fixture.DrawnQuery;
import dev.colonnade.tests.fixture.Follows;
import dev.colonnade.tests.fixture.GameChanges;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.WorldFixture;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No column, payload, staging area or hook queue keeps an object that no entity has. */
class ReleasedReferencesTest extends WorldFixture {
  @Query
  interface Loaded {
    Cargo cargo();
  }

  @Bundle
  record Convoy(Cargo cargo, Follows follows) {}

  @Schema(Convoy.class)
  interface Road {}

  private final LoadedQuery loaded = new LoadedQuery(world);
  private final GameCommands buffer = world.createCommands(2);

  @ParameterizedTest
  @CsvSource({"WORLD, false", "WORLD, true", "DEFAULT_BUFFER, false", "DEFAULT_BUFFER, true"})
  void aComponentThatLeftItsEntityCanBeCollected(Route route, boolean heard) {
    if (heard) {
      world.onAddCargo((entity, value) -> {});
      world.onReplaceCargo((entity, old, value) -> {});
      world.onRemoveCargo((entity, old) -> {});
    }
    Map<String, BiConsumer<GameChanges, Entity>> exits =
        Map.of(
            "removed", GameChanges::removeCargo,
            "destroyed", GameChanges::destroy,
            "overwritten", (x, entity) -> x.addCargo(entity, "other"),
            "removed query-wide", (x, entity) -> x.removeCargo(loaded),
            "destroyed query-wide", (x, entity) -> x.destroy(loaded));
    Map<String, WeakReference<?>> contents = new HashMap<>();

    exits.forEach(
        (name, exit) -> {
          contents.put(
              name + " at once",
              Garbage.lend(
                  new Object(),
                  content ->
                      route.change(
                          world, x -> exit.accept(x, x.spawn(new Crate(new Cargo(content)))))));
          Entity entity = unit(0);
          contents.put(
              name,
              Garbage.lend(
                  new Object(), content -> route.change(world, x -> x.addCargo(entity, content))));
          route.change(world, x -> x.addFrozen(entity));
          route.change(world, x -> exit.accept(x, entity));
          contents.values().forEach(content -> Garbage.assertCollected(content, world));
        });
  }

  @Test
  void aComponentThatAWholeTableLostCanBeCollected() {
    WeakReference<Object> removed =
        Garbage.lend(new Object(), content -> world.spawnMany(100, new Crate(new Cargo(content))));

    world.removeCargo(loaded);

    Garbage.assertCollected(removed, world);
  }

  @Test
  void aCallThatRecordsNothingKeepsNothing() {
    for (GameCommands x : List.of(world.commands(), world.createLocalCommands())) {
      Garbage.assertCollected(
          Garbage.lend(new Object(), content -> x.spawnMany(0, new Crate(new Cargo(content)))), x);
      Garbage.assertCollected(
          Garbage.lend(
              new Object(),
              content ->
                  assertThatIllegalArgumentException()
                      .isThrownBy(() -> x.addCargo(Entity.NONE, content))),
          x);
    }
  }

  @Test
  void aBundleThatABufferRejectedHalfwayKeepsNothing() {
    RoadCommands local = RoadWorld.create().createLocalCommands();

    WeakReference<Object> rejected =
        Garbage.lend(
            new Object(),
            content ->
                assertThatThrownBy(
                        () -> local.spawn(new Convoy(new Cargo(content), new Follows(null))))
                    .isInstanceOf(NullPointerException.class));

    Garbage.assertCollected(rejected, local);
  }

  @Test
  void anIdleQueryOrScheduleKeepsNoSharedValueThatHasGone() {
    DrawnQuery drawn = new DrawnQuery(world);
    Schedule schedule = Schedule.of(world, Tasks.forEach((entity, health, x) -> {}));
    Entity unit = unit(1);
    WeakReference<String> name = Garbage.lend("oak" + unit, text -> world.addMaterial(unit, text));
    schedule.tick(1);
    drawn.get(drawn.first().entity());

    world.destroy(unit);
    world.sync();

    Garbage.assertCollected(name, world, drawn, schedule);
  }

  @Test
  void aCommandThatNeverTookEffectKeepsNothing() {
    Entity dead = deadEntity();
    WeakReference<Object> discarded =
        Garbage.lend(new Object(), content -> buffer.spawn(new Crate(new Cargo(content))));
    buffer.discard();
    Garbage.assertCollected(discarded, buffer);

    WeakReference<Object> lost =
        Garbage.lend(
            new Object(),
            content -> {
              buffer.addCargo(dead, content);
              buffer.addCargo(Entity.NONE, content);
              buffer.spawnMany(5, new Crate(new Cargo(content)));
            });
    world.apply(buffer);
    Garbage.assertCollected(lost, buffer);
  }

  @Test
  void aChangeThatTheWorldRefusedKeepsNothing() {
    Entity dead = deadEntity();
    WeakReference<Object> refused =
        Garbage.lend(
            new Object(),
            content ->
                assertThatIllegalArgumentException()
                    .isThrownBy(() -> world.addCargo(dead, content)));
    world.sync();

    Garbage.assertCollected(refused, world);
  }

  @Test
  void anOpenScheduleKeepsNothingThatItsSystemsRecorded() {
    unit(0);
    AtomicReference<Object> content = new AtomicReference<>();
    try (Schedule schedule =
        Schedule.builder(world)
            .add(
                Tasks.forEachInParallel(
                    (entity, health, x) -> x.addCargo(entity, content.getAndSet(null))))
            .workers(2)
            .build()) {
      WeakReference<Object> recorded = Garbage.lend(new Object(), content::set);
      schedule.tick(1);
      world.removeCargo(loaded);

      Garbage.assertCollected(recorded, schedule);
    }
  }

  @Test
  void clearRestoreAndARefilledSnapshotOrCheckpointKeepNothing() {
    Checkpoint empty = world.checkpoint();
    Checkpoint refilled = world.checkpoint();
    LoadedQuery.Snapshot snapshot = loaded.snapshot();
    for (Runnable emptyTheWorld : List.<Runnable>of(world::clear, () -> world.restore(empty))) {
      WeakReference<Object> held =
          Garbage.lend(
              new Object(),
              content -> {
                world.spawnMany(100, new Crate(new Cargo(content)));
                world.checkpointInto(refilled);
                loaded.snapshot(snapshot);
                world.commands().spawn(new Crate(new Cargo(content)));
              });
      emptyTheWorld.run();
      world.apply();
      world.checkpointInto(refilled);
      loaded.snapshot(snapshot);

      Garbage.assertCollected(held, world, refilled, snapshot);
    }
  }

  @Test
  void theWorldKeepsNoBufferThatItsUserDropped() {
    WeakReference<GameCommands> dropped =
        Garbage.lend(
            world.createCommands(),
            used -> {
              used.spawn();
              world.apply(used);
            });

    Garbage.assertCollected(dropped, world);
  }
}
