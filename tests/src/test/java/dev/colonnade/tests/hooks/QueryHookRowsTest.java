package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Entity;
import dev.colonnade.HandleView;
import dev.colonnade.Hook;
import dev.colonnade.Maybe;
import dev.colonnade.Query;
import dev.colonnade.Subscription;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.StunnedView;
import dev.colonnade.tests.fixture.Unit;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The row that {@code onEnter} and {@code onExit} hooks are given. */
class QueryHookRowsTest extends BattleFixture {
  @Query(without = Frozen.class)
  interface Sitter {
    Entity entity();

    HandleView handle();

    HealthRef health();

    @Maybe
    StunnedView stunned();

    @Maybe
    Material material();
  }

  private final SitterQuery sitters = new SitterQuery(world);

  @Test
  void aRowHoldsTheValuesOfItsMomentThoughTheEntityIsGone() {
    List<Entity> named = new ArrayList<>();
    Hook<Sitter> hook =
        (entity, row) -> {
          named.addAll(List.of(entity, row.entity(), row.handle().get()));
          log.add(row.health().points() + " " + row.material());
        };
    sitters.onEnter(hook);
    sitters.onExit(hook);

    Entity unit = world.spawn(Unit.of(1));
    world.setHealth(unit, 2);
    world.addMaterial(unit, "wood");
    world.destroy(unit);

    assertThat(heard()).containsExactly("1 null", "2 Material[name=wood]");
    assertThat(named).hasSize(6).containsOnly(unit);
  }

  @Test
  void anOptionalComponentIsNullIfItWasAbsentOrDisabledAtThatMoment() {
    Entity unit = unit(1);
    sitters.onExit((entity, row) -> log.add(row.stunned() == null ? "none" : "stunned"));

    leaveAndReturn(unit);
    world.addStunned(unit, 1);
    leaveAndReturn(unit);
    world.setStunnedEnabled(unit, false);
    leaveAndReturn(unit);
    world.setStunnedEnabled(unit, true);

    assertThat(heard()).containsExactly("none", "stunned", "none");
  }

  @Test
  void aWriteThroughARowIsRefusedAndChangesNothing() {
    sitters.onEnter((entity, row) -> row.health().points(9));
    sitters.onEnter((entity, row) -> log.add("sees " + row.health().points()));
    Entity unit = world.spawn(Unit.of(1));

    assertThatThrownBy(world::sync)
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessageContainingAll("onEnter", "read-only");

    assertThat(log).containsExactly("sees 1");
    assertThat(world.getHealth(unit).points()).isOne();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRowAndItsViewsAreRefusedAfterTheCallEvenIfThatThrew(boolean throwing) {
    List<ThrowingCallable> uses = new ArrayList<>();
    sitters.onEnter(
        (entity, row) -> {
          HealthRef health = row.health();
          uses.addAll(List.of(row::entity, () -> row.health().points(), health::points));
          if (throwing) {
            throw new ArithmeticException();
          }
        });
    world.spawn(Unit.of(1));

    assertThat(catchThrowable(world::sync) != null).isEqualTo(throwing);

    assertThat(uses).hasSize(3);
    for (ThrowingCallable use : uses) {
      assertThatIllegalStateException().isThrownBy(use).withMessageContaining("onEnter");
    }
  }

  @Test
  void aRowStaysRightWhileItsHookWalksTheQueryAndQueuesManyMoreRows() {
    sitters.onEnter(
        (entity, row) -> {
          if (row.health().points() == 1) {
            world.spawnMany(1_000, Unit.of(2));
            sitters.forEach(each -> each.health().points(3));
            world.destroy(entity);
            log.add("still " + row.health().points());
          }
        });

    world.spawn(Unit.of(1));

    assertThat(heard()).containsExactly("still 1");
  }

  @Test
  void aHookThatClosesItselfCanStillReadItsRow() {
    List<Subscription> own = new ArrayList<>();
    own.add(
        sitters.onEnter(
            (entity, row) -> {
              own.get(0).close();
              log.add("sees " + row.health().points());
            }));

    world.spawnMany(2, Unit.of(1));

    assertThat(heard()).containsExactly("sees 1");
  }

  private void leaveAndReturn(Entity unit) {
    world.addFrozen(unit);
    world.removeFrozen(unit);
  }
}
