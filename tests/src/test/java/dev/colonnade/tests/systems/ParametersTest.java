package dev.colonnade.tests.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Maybe;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.PositionRef;
import dev.colonnade.tests.fixture.Score;
import dev.colonnade.tests.fixture.ScoreRef;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.VelocityRef;
import dev.colonnade.tests.fixture.Visible;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParametersTest extends WorldFixture {
  static final class Rules {
    @ForEach(without = Frozen.class)
    static void move(PositionRef p, Velocity v, Time time) {
      p.set(p.x() + v.x() * time.delta(), p.y() + v.y() * time.delta());
    }

    @ForEach
    static void tally(HealthRef health, Score before, ScoreRef score) {
      score.points(score.points() + health.points());
      health.points(before.points());
    }

    @ForEach(
        with = Frozen.class,
        anyOf = {Velocity.class, Visible.class})
    static void heal(HealthRef health) {
      health.points(100);
    }

    @Run
    static void census(LivingQuery living, ScoreRef score) {
      score.points(living.count());
    }
  }

  static final class Observer {
    final List<Object> seen = new ArrayList<>();

    @ForEach
    void optional(
        Health health,
        @Maybe Stunned stunned,
        @Maybe VelocityRef velocity,
        @Maybe Material material) {
      seen.add(tuple(health.points(), stunned, velocity == null ? null : velocity.get(), material));
    }

    @Run
    void clock(Time time) {
      seen.add(time);
    }
  }

  private final Observer observer = new Observer();

  @Test
  void aSystemWritesThroughItsRefsOnEveryMatch() {
    Entity moving = world.spawn(BULLET);
    Entity frozen = world.spawn(BULLET);
    world.addFrozen(frozen);

    tickOnce(RulesSystems.move());

    assertThat(world.getPosition(moving)).isEqualTo(new Position(4, 6));
    assertThat(world.getPosition(frozen)).isEqualTo(BULLET.position());
    assertThat(RulesSystems.move().name()).isEqualTo("Rules.move");
  }

  @Test
  void withAndAnyOfFilterASystem() {
    List<Entity> units = units(3);
    units.subList(0, 2).forEach(world::addFrozen);
    units.subList(1, 3).forEach(world::addVisible);

    tickOnce(RulesSystems.heal());

    assertThat(units).map(this::points).containsExactly(0, 100, 2);
  }

  @Test
  void aSingletonIsCurrentOnEveryRow() {
    units(4);
    tickOnce(RulesSystems.tally());
    assertThat(world.getScore()).isEqualTo(new Score(6));
    assertThat(allPoints()).containsExactly(0, 0, 1, 3);

    tickOnce(RulesSystems.census());
    assertThat(world.getScore()).isEqualTo(new Score(4));
  }

  @Test
  void aMaybeParameterIsNullWhereAbsentOrDisabled() {
    List<Entity> units = units(4);
    world.addStunned(units.get(1), 7);
    world.addStunned(units.get(2), 8);
    world.setStunnedEnabled(units.get(2), false);
    world.addVelocity(units.get(3), 1, 2);
    world.addMaterial(units.get(3), "oak");

    tickOnce(ObserverSystems.optional(observer));

    assertThat(observer.seen)
        .containsExactlyInAnyOrder(
            tuple(0, null, null, null),
            tuple(1, new Stunned(7), null, null),
            tuple(2, null, null, null),
            tuple(3, null, new Velocity(1, 2), new Material("oak")));
  }

  @Test
  void tickAdvancesTheWorldsTimeAndRunDoesNot() {
    try (Schedule schedule = Schedule.of(world, ObserverSystems.clock(observer))) {
      schedule.tick(0.5f);
      schedule.tick(0.25f);
      schedule.run(2);
    }

    assertThat(observer.seen)
        .containsExactly(new Time(0.5f, 0.5, 1), new Time(0.25f, 0.75, 2), new Time(2, 0.75, 2));
    assertThat(world.time()).isEqualTo(new Time(0.25f, 0.75, 2));
  }

  @ParameterizedTest
  @ValueSource(floats = {-1, Float.NaN, Float.POSITIVE_INFINITY})
  void anImpossibleDeltaIsRefusedBeforeAnythingRuns(float delta) {
    try (Schedule schedule = Schedule.of(world, ObserverSystems.clock(observer))) {
      assertThatIllegalArgumentException().isThrownBy(() -> schedule.tick(delta));
      assertThatIllegalArgumentException().isThrownBy(() -> schedule.run(delta));
    }

    assertThat(observer.seen).isEmpty();
    assertThat(world.time()).isEqualTo(new Time(0, 0, 0));
  }
}
