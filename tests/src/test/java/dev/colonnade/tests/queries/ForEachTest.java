package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What {@link WalksTest} does not already ask of a query's {@code forEach}. */
class ForEachTest extends WorldFixture {
  @Test
  void itKeepsWalkOrderAcrossTablesShortRunsLongRunsAndPendingRows() {
    List<Entity> units = units(300);
    for (int i = 0; i < units.size(); i++) {
      world.addStunned(units.get(i), i);
      world.setStunnedEnabled(units.get(i), i > 100 || i % 3 > 0);
      if (i % 7 == 0) {
        world.addFrozen(units.get(i));
      }
    }
    world.sync();
    world.addVelocity(units.get(200), 0, 0);
    world.addStunned(pendingUnit(0), 300);
    DazedQuery dazed = new DazedQuery(world);
    List<Entity> visited = new ArrayList<>();

    dazed.forEach(
        row -> {
          assertThat(row.stunned().get()).isEqualTo(world.getStunned(row.entity()));
          visited.add(row.entity());
        });

    assertThat(visited).hasSize(267).isEqualTo(listOf(dazed.entities()));
  }

  @Test
  void theCursorAndItsViewsEndWithTheWalk() {
    units(2);
    List<Living> rows = new ArrayList<>();
    List<HealthRef> refs = new ArrayList<>();
    living.forEach(
        row -> {
          rows.add(row);
          refs.add(row.health());
        });

    assertThatIllegalStateException()
        .isThrownBy(rows.get(1)::entity)
        .withMessageContaining("finished");
    assertThatIllegalStateException().isThrownBy(rows.get(1)::health);
    assertThatIllegalStateException().isThrownBy(() -> refs.get(1).points(9));
    assertThat(allPoints()).containsExactly(0, 1);
  }

  @Test
  void aSyncPointEndsTheWalkEvenOnItsLastRow() {
    units(1);

    assertThatIllegalStateException()
        .isThrownBy(() -> living.forEach(row -> world.sync()))
        .withMessageContaining("after a sync point");
  }

  @Test
  void theCursorFollowsChangesToItsOwnEntity() {
    world.spawnMany(2, BULLET);
    world.sync();

    new MoverQuery(world)
        .forEach(
            mover -> {
              assertThat(mover.health()).isNull();
              world.addHealth(mover.entity(), 3);
              assertThat(mover.health().points()).isEqualTo(3);
            });

    assertThat(allPoints()).containsExactly(3, 3);
  }

  @Test
  void itNestsAndRefusesNull() {
    units(2);
    List<String> pairs = new ArrayList<>();
    living.forEach(
        outer ->
            living.forEach(
                inner -> pairs.add(outer.health().points() + "-" + inner.health().points())));

    assertThat(pairs).containsExactly("0-0", "0-1", "1-0", "1-1");
    assertThatNullPointerException().isThrownBy(() -> new MoverQuery(world).forEach(null));
  }
}
