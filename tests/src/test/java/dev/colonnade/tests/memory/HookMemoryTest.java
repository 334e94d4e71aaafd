package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import dev.colonnade.Subscription;
import dev.colonnade.tests.fixture.Allocations;
import dev.colonnade.tests.fixture.Battle.Hit;
import dev.colonnade.tests.fixture.BattleChanges;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.BattleWorld;
import dev.colonnade.tests.fixture.CargoRef;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Weight;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What events, watched values and query hooks allocate, keep and give back. */
class HookMemoryTest extends BattleFixture {
  private static final int COUNT = 20_000;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eventsThatNobodyHearsMakeNoGarbage(boolean recorded) {
    Hit hit = new Hit(unit(1), 1);
    BattleChanges x = recorded ? world.commands() : world;

    assertNothingPerRow(
        () -> {
          for (int i = 0; i < COUNT; i++) {
            x.emit(hit);
          }
          world.apply();
        });
  }

  @Test
  void aWatchedComponentThatIsWrittenWithItsOwnValueMakesNoGarbage() {
    List<Entity> units = IntStream.range(0, COUNT).mapToObj(i -> world.spawn(Unit.of(1))).toList();
    Health same = new Health(1);
    logHealthChanges();

    try (Schedule schedule = Schedule.of(world, HookMemoryTestSystems.touch())) {
      assertNothingPerRow(
          () -> {
            units.forEach(unit -> world.setHealth(unit, same));
            schedule.tick(1);
            living.forEach(row -> row.health().points(1));
          });
    }

    assertThat(heard()).isEmpty();
  }

  @ForEach(parallel = true)
  static void touch(HealthRef health) {
    health.points(health.points());
  }

  @ParameterizedTest
  @CsvSource({"WORLD, false", "WORLD, true", "DEFAULT_BUFFER, false", "DEFAULT_BUFFER, true"})
  void anEventsObjectCanBeCollectedAfterItsSyncPoint(Route route, boolean heard) {
    if (heard) {
      world.onEmitParcel(parcel -> {});
    }

    Garbage.assertCollected(
        Garbage.lend(new Object(), content -> change(route, x -> x.emitParcel(content))), world);
  }

  @Test
  void aDiscardedEventsObjectCanBeCollected() {
    WeakReference<?> content = Garbage.lend(new Object(), world.commands()::emitParcel);

    world.commands().discard();

    Garbage.assertCollected(content, world);
  }

  @Query
  interface Laden {
    CargoRef cargo();
  }

  @Test
  void aValueThatWasReportedAsOldOrInARowCanBeCollected() {
    LadenQuery laden = new LadenQuery(world);
    world.onChangeCargo((entity, old, value) -> {});
    laden.onEnter((entity, row) -> row.cargo().content());
    laden.onExit((entity, row) -> row.cargo().content());
    List<Consumer<Entity>> replacements =
        List.of(
            entity -> world.setCargo(entity, "other"),
            entity -> laden.forEach(row -> row.cargo().content("other")),
            world::destroy);

    for (Consumer<Entity> replace : replacements) {
      Entity entity = unit(1);
      WeakReference<?> content = Garbage.lend(new Object(), it -> world.addCargo(entity, it));
      world.sync();
      replace.accept(entity);
      world.sync();
      Garbage.assertCollected(content, world, laden);
    }
  }

  @Test
  void aClosedHookCanBeCollected() {
    List<Function<Object, Subscription>> kinds =
        List.of(
            held -> world.onEmitHit(hit -> log.add(held.toString())),
            held -> world.onChangeHealth((entity, old, value) -> log.add(held.toString())),
            held -> world.onChangeScore((old, value) -> log.add(held.toString())),
            held -> world.onRestore(() -> log.add(held.toString())),
            held -> living.onEnter((entity, row) -> log.add(held.toString())),
            held -> living.onExit((entity, row) -> log.add(held.toString())));

    Garbage.assertCollected(
        Garbage.lend(new Object(), held -> kinds.forEach(kind -> kind.apply(held).close())),
        world,
        living);
  }

  @Test
  void trimGivesBackWhatABurstOfEveryKindTook() {
    BattleWorld deaf = BattleWorld.create();
    world.onEmitHit(hit -> {});
    world.onChangeHealth((entity, old, value) -> {});
    living.onEnter((entity, row) -> {});
    living.onExit((entity, row) -> {});

    for (BattleWorld each : List.of(world, deaf)) {
      each.spawnMany(COUNT, Unit.of(1));
      each.sync();
      for (Living row : new LivingQuery(each)) {
        row.health().points(2);
        each.emitHit(row.entity(), 1);
      }
      each.clear();
      each.trim();
    }

    assertThat(Weight.of(world) - Weight.of(deaf)).isLessThan(COUNT);
  }

  @Test
  void closingTheLastChangeHookGivesBackTheCopies() {
    world.spawnMany(COUNT, Unit.of(1));
    world.sync();
    long unwatched = Weight.of(world);
    Subscription hook = world.onChangeHealth((entity, old, value) -> {});
    living.forEach(row -> row.health().points(1));
    world.sync();
    assertThat(Weight.of(world) - unwatched).isGreaterThan((long) COUNT * Integer.BYTES);

    hook.close();
    world.sync();

    assertThat(Weight.of(world) - unwatched).isLessThan(COUNT);
  }

  private static void assertNothingPerRow(Runnable tick) {
    for (int warming = 0; warming < 4; warming++) {
      tick.run();
    }
    assertThat(Allocations.during(tick)).as("bytes for %d rows", COUNT).isLessThan(COUNT / 2);
  }
}
