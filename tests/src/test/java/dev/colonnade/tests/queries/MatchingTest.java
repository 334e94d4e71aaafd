package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.tests.fixture.AnythingQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.WorldFixture;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class MatchingTest extends WorldFixture {
  @Query(
      with = Health.class,
      without = Frozen.class,
      anyOf = {Velocity.class, Stunned.class})
  interface Filtered {
    Entity entity();
  }

  private final MoverQuery movers = new MoverQuery(world);

  @Test
  void withWithoutAndAnyOfAgreeOnEveryCombinationBeforeAndAfterASync() {
    List<Entity> expected = new ArrayList<>();
    for (int set = 0; set < 16; set++) {
      Entity entity = world.spawn();
      List<Runnable> adds =
          List.of(
              () -> world.addHealth(entity, 0),
              () -> world.addFrozen(entity),
              () -> world.addVelocity(entity, 0, 0),
              () -> world.addStunned(entity, 0));
      BitSet.valueOf(new long[] {set}).stream().forEach(bit -> adds.get(bit).run());
      if ((set & 0b0011) == 0b0001 && (set & 0b1100) != 0) {
        expected.add(entity);
      }
    }
    FilteredQuery query = new FilteredQuery(world);

    for (int pass = 0; pass < 2; pass++) {
      assertThat(query.count()).isEqualTo(3);
      assertThat(collect(query, Filtered::entity))
          .containsExactlyInAnyOrderElementsOf(expected)
          .containsExactlyElementsOf(query.entities());
      assertThat(new AnythingQuery(world).entities())
          .hasSize(16)
          .allMatch(entity -> query.contains(entity) == expected.contains(entity));
      world.sync();
    }
  }

  @Test
  void anArchetypeMadeAfterTheQueryAppearsOnce() {
    Entity first = unit(1);
    assertThat(living.entities()).containsExactly(first);

    Entity second = pendingUnit(2);
    world.addFrozen(second);
    assertThat(living.entities()).containsExactlyInAnyOrder(first, second);
    world.sync();
    assertThat(living.entities()).containsExactlyInAnyOrder(first, second);
  }

  @Test
  void aQueryFindsAnArchetypeThatWasTrimmedAwayAndMadeAgain() {
    Entity first = unit(1);
    assertThat(living.count()).isOne();
    world.destroy(first);
    world.trim();
    unit(2);

    assertThat(allPoints()).containsExactly(2);
  }

  @Test
  void aMaybeIsNullExactlyWhereTheComponentIsAbsent() {
    Entity bare = world.spawn(BULLET);
    Entity healthy = world.spawn(BULLET);
    world.addHealth(healthy, 5);

    for (int pass = 0; pass < 2; pass++) {
      assertThat(
              collect(
                  movers, m -> tuple(m.entity(), m.health() == null ? null : m.health().points())))
          .containsExactlyInAnyOrder(tuple(bare, null), tuple(healthy, 5));
      assertThat(movers.get(bare).health()).isNull();
      world.sync();
    }
  }

  @Test
  void getGivesIndependentCursorsAndNullWithoutAMatch() {
    List<Entity> units = units(2);
    Living first = living.get(units.get(0));
    Living second = living.get(units.get(1));

    assertThat(allPoints()).containsExactly(0, 1);
    assertThat(first.health().points()).isZero();
    assertThat(second.entity()).isEqualTo(units.get(1));
    assertThat(movers.get(units.get(0))).isNull();
    assertThat(living.get(deadEntity())).isNull();
  }

  @Test
  void tablesAreWalkedInAnOrderThatIgnoresWhichWasMadeFirst() {
    List<BiConsumer<GameWorld, Entity>> extras =
        List.of(
            (w, e) -> w.addFrozen(e),
            (w, e) -> w.addVelocity(e, 0, 0),
            (w, e) -> w.addMaterial(e, "oak"),
            (w, e) -> w.addVisible(e),
            (w, e) -> w.addLikes(e, e, 0),
            (w, e) -> {});
    List<Integer> order = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5));
    Set<List<Integer>> walks = new HashSet<>();
    for (int seed = 0; seed < 10; seed++) {
      Collections.shuffle(order, new Random(seed));
      GameWorld other = GameWorld.create();
      for (int extra : order) {
        extras.get(extra).accept(other, other.spawn(Unit.of(extra)));
        other.sync();
      }
      walks.add(collect(new LivingQuery(other), row -> row.health().points()));
    }

    assertThat(walks).hasSize(1);
  }

  @Test
  void theWorldKeepsNoReferenceToAQuery() {
    unit(1);
    WeakReference<LivingQuery> query =
        Garbage.lend(
            new LivingQuery(world),
            used -> {
              used.forEach(row -> row.health().points(2));
              world.commands().add(used, new Frozen());
              world.apply();
            });

    Garbage.assertCollected(query, world);
  }

  @Test
  void firstIsAnIndependentCursorOnTheFirstMatchInWalkOrder() {
    assertThat(living.first()).isNull();
    List<Entity> units = units(3);
    world.destroy(units.get(0));
    Living first = living.first();

    assertThat(allPoints()).containsExactly(1, 2);
    assertThat(first.entity()).isEqualTo(units.get(1));
  }
}
