package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShuffledWalksTest extends WorldFixture {
  private final List<Entity> units = units(300);
  private final Iterable<Living> shuffled = living.shuffled(KeyedRandom.of(1));
  private final List<Entity> order = entitiesOf(shuffled);

  @Test
  void eachMatchComesOnceInAnOrderThatTheDrawDecides() {
    assertThat(order).containsExactlyInAnyOrderElementsOf(units).isNotEqualTo(units);
    assertThat(entitiesOf(living.shuffled(KeyedRandom.of(1)))).isEqualTo(order);
    assertThat(entitiesOf(living.shuffled(KeyedRandom.of(2)))).isNotEqualTo(order);
  }

  @Test
  void theCallTakesOneDrawAndWalkingTakesNone() {
    KeyedRandom random = KeyedRandom.of(1);
    KeyedRandom twin = KeyedRandom.of(1);
    Iterable<Living> walk = living.shuffled(random);
    twin.nextLong();

    assertThat(random.nextLong()).isEqualTo(twin.nextLong());
    assertThat(entitiesOf(walk)).isEqualTo(order);
    assertThat(entitiesOf(walk)).isEqualTo(order);
    assertThat(random.nextLong()).isEqualTo(twin.nextLong());
  }

  @Test
  void whereRowsLieChangesNothing() {
    order.subList(0, 200).forEach(world::addFrozen);
    assertThat(entitiesOf(shuffled)).isEqualTo(order);

    world.sync();
    assertThat(listOf(living.entities())).isNotEqualTo(units);
    assertThat(entitiesOf(shuffled)).isEqualTo(order);
  }

  @Test
  void entitiesThatComeAndGoLeaveTheOthersInOrder() {
    units.subList(50, 100).forEach(world::destroy);
    world.sync();
    List<Entity> survivors = order.stream().filter(world::isAlive).toList();
    units(70);
    pendingUnit(0);

    assertThat(entitiesOf(shuffled)).hasSize(321).containsSubsequence(survivors);
  }

  @Test
  void aWalkSkipsWhatStoppedMatchingAndWhatWasSpawnedSince() {
    List<Entity> visited =
        collect(
            shuffled,
            row -> {
              world.destroy(order.get(298));
              world.removeHealth(order.get(299));
              pendingUnit(0);
              return row.entity();
            });

    assertThat(visited).isEqualTo(order.subList(0, 298));
  }

  @Test
  void writesReachTheWorld() {
    shuffled.forEach(row -> row.health().points(7));

    assertThat(allPoints()).containsOnly(7);
  }

  @Test
  void walksNestAndMayBeLeftEarly() {
    Iterable<Living> other = living.shuffled(KeyedRandom.of(2));
    Entity firstOfOther = entitiesOf(other).get(0);

    List<Entity> visited =
        collect(
            shuffled,
            row -> {
              assertThat(other.iterator().next().entity()).isEqualTo(firstOfOther);
              return row.entity();
            });

    assertThat(visited).isEqualTo(order);
  }

  @Test
  void aSyncPointEndsAWalk() {
    Iterator<Living> walk = shuffled.iterator();
    walk.next();
    world.sync();

    assertThatIllegalStateException().isThrownBy(walk::next).withMessageContaining("sync point");
  }

  @Test
  void withNoMatchesTheWalkIsEmpty() {
    world.clear();

    assertThat(entitiesOf(shuffled)).isEmpty();
  }

  @Test
  void aNullGeneratorIsRefusedAtTheCall() {
    assertThatNullPointerException()
        .isThrownBy(() -> living.shuffled(null))
        .withMessageContaining("generator");
  }

  private static List<Entity> entitiesOf(Iterable<Living> walk) {
    return collect(walk, Living::entity);
  }
}
