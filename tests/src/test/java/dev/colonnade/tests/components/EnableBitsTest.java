package dev.colonnade.tests.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Maybe;
import dev.colonnade.Query;
import dev.colonnade.tests.fixture.Dazed;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameChanges;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.StunnedRef;
import dev.colonnade.tests.fixture.StunnedView;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.Visible;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnableBitsTest extends WorldFixture {
  @Query(without = Stunned.class)
  interface Alert {
    Entity entity();

    Health health();
  }

  @Query(anyOf = {Stunned.class, Visible.class})
  interface Noticed {
    Entity entity();

    @Maybe
    StunnedView stunned();
  }

  static final class Recovery {
    @ForEach
    static void countDown(StunnedRef stunned) {
      stunned.ticks(stunned.ticks() - 1);
    }
  }

  private final DazedQuery dazed = new DazedQuery(world);

  @ParameterizedTest
  @EnumSource
  void aDisabledComponentIsAbsentToQueriesButStillThere(Route route) {
    Entity entity = stunnedUnits(1).get(0);
    List<HookLog.Event> log = HookLog.of(world);

    route.change(world, x -> x.setStunnedEnabled(entity, false));
    assertThat(world.isStunnedEnabled(entity)).isFalse();
    assertThat(world.hasStunned(entity)).isTrue();
    assertThat(world.getStunned(entity)).isEqualTo(new Stunned(0));
    assertThat(dazed.isEmpty()).isTrue();
    assertThat(dazed.get(entity)).isNull();
    assertThat(new AlertQuery(world).entities()).containsExactly(entity);

    route.change(world, x -> x.setStunnedEnabled(entity, true));
    assertThat(dazed.entities()).containsExactly(entity);
    assertThat(new AlertQuery(world).isEmpty()).isTrue();
    assertThat(log).isEmpty();
  }

  @Test
  void anyOfAndMaybeTreatDisabledAsAbsentRowByRow() {
    List<Entity> units = stunnedUnits(4);
    world.add(living, new Visible());
    for (int i = 0; i < 4; i++) {
      world.setStunnedEnabled(units.get(i), i % 2 == 1);
      world.setVisibleEnabled(units.get(i), i >= 2);
    }
    NoticedQuery noticed = new NoticedQuery(world);

    for (Iterable<Noticed> walk : List.of(noticed, noticed.snapshot())) {
      assertThat(collect(walk, row -> tuple(row.entity(), row.stunned() != null)))
          .containsExactly(
              tuple(units.get(1), true), tuple(units.get(2), false), tuple(units.get(3), true));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 62, 63, 64, 65, 127, 128, 191})
  void aDisabledRowIsSkippedOnEitherSideOfAWordBoundary(int row) {
    List<Entity> enabled = new ArrayList<>(stunnedUnits(192));
    Entity disabled = enabled.remove(row);
    world.setStunnedEnabled(disabled, false);

    assertThat(dazed.count()).isEqualTo(191);
    assertThat(collect(dazed, Dazed::entity)).isEqualTo(enabled);
    assertThat(collect(dazed.batches(), batch -> batch.size()))
        .isEqualTo(Stream.of(row, 191 - row).filter(run -> run > 0).toList());
    tickOnce(RecoverySystems.countDown());
    assertThat(world.getStunned(disabled).ticks()).isEqualTo(row);
    assertThat(enabled).allMatch(unit -> world.getStunned(unit).ticks() == points(unit) - 1);
  }

  @ParameterizedTest
  @EnumSource
  void theBitFollowsItsEntityThroughMovesAndSwapRemoves(Route route) {
    List<Entity> units = stunnedUnits(300);
    units.forEach(unit -> world.setStunnedEnabled(unit, points(unit) % 3 == 0));
    List<Consumer<GameChanges>> moves =
        List.of(
            x -> units.subList(0, 70).forEach(x::destroy),
            x -> units.subList(100, 171).forEach(x::addFrozen),
            x -> x.add(living, new Frozen()),
            x -> x.add(living, new Velocity(0, 0)));

    for (Consumer<GameChanges> move : moves) {
      route.change(world, move);
      assertThat(living.entities())
          .hasSize(230)
          .allMatch(unit -> world.isStunnedEnabled(unit) == (points(unit) % 3 == 0));
      assertThat(dazed.count()).isEqualTo(76);
    }
  }

  @ParameterizedTest
  @EnumSource
  void anOverwritingAddKeepsTheBitAndANewAddIsEnabled(Route route) {
    List<Entity> units = stunnedUnits(2);
    route.change(
        world,
        x -> {
          units.forEach(unit -> x.setStunnedEnabled(unit, false));
          x.removeStunned(units.get(1));
          units.forEach(unit -> x.addStunned(unit, 9));
        });

    assertThat(units).map(world::isStunnedEnabled).containsExactly(false, true);
  }

  @ParameterizedTest
  @EnumSource
  void aComponentCanBeDisabledBeforeItsRowHasMoved(Route route) {
    Entity entity = unit(1);
    route.change(
        world,
        x -> {
          x.addStunned(entity, 1);
          x.setStunnedEnabled(entity, false);
        });

    assertThat(world.isStunnedEnabled(entity)).isFalse();
  }

  @Test
  void aVacatedRowDoesNotPassItsBitToTheNextOccupant() {
    world.setStunnedEnabled(stunnedUnits(1).get(0), false);
    world.destroy(living);

    assertThat(stunnedUnits(1)).containsExactlyElementsOf(dazed.entities());
  }

  @Test
  void aRowDisabledDuringAWalkIsNotVisited() {
    List<Entity> units = stunnedUnits(3);

    assertThat(
            collect(
                dazed,
                row -> {
                  world.setStunnedEnabled(units.get(1), false);
                  return row.entity();
                }))
        .containsExactly(units.get(0), units.get(2));
  }

  @Test
  void togglingAMissingComponentThrowsOnTheWorldAndIsSkippedInABuffer() {
    Entity entity = unit(1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.setStunnedEnabled(entity, true))
        .withMessageContainingAll(entity.toString(), "Stunned");

    world.commands().setStunnedEnabled(entity, true);
    world.apply();
    assertThat(world.commands().stats().skippedCount()).isOne();
    assertThat(world.hasStunned(entity)).isFalse();
  }

  private List<Entity> stunnedUnits(int count) {
    List<Entity> units = units(count);
    units.forEach(unit -> world.addStunned(unit, points(unit)));
    world.sync();
    return units;
  }
}
