package dev.colonnade.tests.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.Subscription;
import dev.colonnade.SystemTask;
import dev.colonnade.WorldEvent;
import dev.colonnade.tests.fixture.Battle.Hit;
import dev.colonnade.tests.fixture.Battle.Ping;
import dev.colonnade.tests.fixture.BattleCommands;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EventsTest extends BattleFixture {
  enum Weather {
    RAIN,
    SNOW
  }

  @WorldEvent(name = "Storm")
  record Forecast(Weather weather, Position at, String warning) {}

  @Schema(Forecast.class)
  interface Sky {}

  private final Entity target = unit(7);

  @ParameterizedTest
  @EnumSource
  void eventsAreHeardOnceEachInTheirPlacesAmongTheChanges(Route route) {
    logHits();
    world.onEmitPing(ping -> log.add("ping"));
    world.onAddHealth((entity, health) -> log.add("add " + health.points()));

    change(
        route,
        x -> {
          x.spawn(Unit.of(1));
          x.emit(new Hit(target, 2));
          x.spawn(Unit.of(3));
          x.emitPing();
          x.emitHit(target, 4);
          x.emit(new Ping());
        });

    assertThat(heard()).containsExactly("add 1", "hit 2", "add 3", "ping", "hit 4", "ping");
    assertThat(heard()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void anEventThatNamesADeadEntityOrNoneIsNotSkipped(Route route) {
    List<Hit> hits = new ArrayList<>();
    world.onEmitHit(hits::add);

    change(
        route,
        x -> {
          x.destroy(target);
          x.emitHit(target, 1);
          x.emitHit(Entity.NONE, 2);
        });

    assertThat(hits).containsExactly(new Hit(target, 1), new Hit(Entity.NONE, 2));
  }

  @Test
  void anEventWithANameOfItsOwnCarriesEveryKindOfField() {
    SkyWorld sky = SkyWorld.create();
    List<Forecast> forecasts = new ArrayList<>();
    sky.onEmitStorm(forecasts::add);

    sky.emitStorm(Weather.SNOW, 1, 2, "cold");
    sky.commands().emitStorm(Weather.RAIN, 3, 4, null);
    sky.apply();

    assertThat(forecasts)
        .containsExactly(
            new Forecast(Weather.SNOW, new Position(1, 2), "cold"),
            new Forecast(Weather.RAIN, new Position(3, 4), null));
  }

  @Test
  void anEventOnTheWorldWaitsForASyncPointAndOneInABufferForItsApply() {
    logHits();

    world.commands().emitHit(target, 1);
    world.emitHit(target, 2);
    assertThat(log).isEmpty();
    assertThat(heard()).containsExactly("hit 2");

    world.apply();
    assertThat(log).containsExactly("hit 1");
  }

  @Test
  void aHookHearsWhatIsEmittedOrReplayedBetweenItsRegistrationAndItsClose() {
    world.onEmitHit(hit -> {});
    world.emitHit(target, 1);
    world.commands().emitHit(target, 2);
    Subscription hook = logHits();
    world.emitHit(target, 3);
    world.apply();
    world.emitHit(target, 4);
    hook.close();

    assertThat(heard()).containsExactly("hit 3", "hit 2");
  }

  @Test
  void eventsThatNobodyHeardDoNotShiftTheValuesOfLaterOnes() {
    world.emitHit(target, 1);
    world.commands().emitHit(target, 2);
    world.apply();
    logHits();

    world.emitHit(target, 3);
    world.commands().emitHit(target, 4);
    world.apply();

    assertThat(log).containsExactly("hit 3", "hit 4");
  }

  @Test
  void emittingInAWalkOrASystemDisturbsNoCursor() {
    unit(8);
    logHits();

    for (Living row : living) {
      world.emitHit(row.entity(), row.health().points());
      row.health().points(row.health().points() + 2);
    }
    tickOnce(
        Tasks.forEachTakingTheWorld(
            (entity, health, same) -> world.emitHit(entity, health.points())));

    assertThat(log).containsExactly("hit 7", "hit 8", "hit 9", "hit 10");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aParallelSystemsEventsAreHeardInRowOrderOnTheCallersThread(int workers) {
    IntStream.range(8, 20_000).forEach(points -> world.spawn(Unit.of(points)));
    Thread caller = Thread.currentThread();
    List<Integer> amounts = new ArrayList<>();
    world.onEmitHit(hit -> amounts.add(Thread.currentThread().equals(caller) ? hit.amount() : -1));
    SystemTask strike =
        Tasks.forEachInParallel(
            (entity, health, commands) ->
                ((BattleCommands) commands).emitHit(entity, health.points()));

    try (Schedule schedule = Schedule.builder(world).add(strike).workers(workers).build()) {
      schedule.tick(1);
    }

    assertThat(amounts).isEqualTo(IntStream.range(7, 20_000).boxed().toList());
  }

  @Test
  void whatAHookEmitsIsHeardInALaterRoundOfTheSameCall() {
    logHits();
    world.onEmitPing(
        ping -> {
          world.commands().emitHit(target, 3);
          world.emitHit(target, 2);
        });

    world.emitPing();
    world.emitHit(target, 1);
    world.apply();

    assertThat(log).containsExactly("hit 1", "hit 2", "hit 3");
  }

  @Test
  void emittingChangesNoChecksum() {
    logHits();
    long before = world.checksum();

    world.emitHit(target, 1);
    change(Route.DEFAULT_BUFFER, x -> x.emitHit(target, 2));
    world.commands().emitHit(target, 3);

    assertThat(world.checksum()).isEqualTo(before);
  }
}
