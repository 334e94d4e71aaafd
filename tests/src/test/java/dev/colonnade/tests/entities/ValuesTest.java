package dev.colonnade.tests.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.Score;
import dev.colonnade.tests.fixture.ScoreRef;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest extends WorldFixture {
  @ParameterizedTest
  @ValueSource(longs = {0, -1, Long.MIN_VALUE, 0x8000_0000_8000_0001L})
  void anEntityFieldTakesAnyBitsButNotNull(long bits) {
    Entity entity = unit(1);

    world.addFollows(entity, new Entity(bits));

    assertThatNullPointerException()
        .isThrownBy(() -> world.addFollows(entity, null))
        .withMessageContaining("Follows.leader");
    assertThat(world.getFollows(entity).leader().bits()).isEqualTo(bits);
  }

  @Test
  void aWriteShowsAtOnceThroughEveryWayToRead() {
    Entity entity = unit(1);
    HealthRef ref = world.healthRef(entity);
    Living cursor = living.get(entity);

    world.setHealth(entity, 2);
    assertThat(ref.points()).isEqualTo(2);
    ref.points(3);
    assertThat(cursor.health().get()).isEqualTo(new Health(3));
    cursor.health().set(new Health(4));
    assertThat(points(entity)).isEqualTo(4);
    world.setHealth(entity, new Health(5));
    assertThat(allPoints()).containsExactly(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"settled", "spawned", "added"})
  void aValueKeepsOneAddressBetweenSyncPoints(String origin) {
    Entity entity =
        origin.equals("settled")
            ? unit(1)
            : origin.equals("spawned") ? pendingUnit(1) : addedTo(world.spawn());
    HealthRef ref = world.healthRef(entity);

    world.addHealth(entity, 2);
    assertThat(ref.points()).isEqualTo(2);
    world.removeHealth(entity);
    world.addHealth(entity, 3);
    assertThat(ref.points()).isEqualTo(3);

    world.addFrozen(entity);
    for (int i = 0; i < 2_000; i++) {
      pendingUnit(0);
      addedTo(world.spawn());
    }
    ref.points(4);
    assertThat(points(entity)).isEqualTo(4);
    world.sync();
    assertThat(points(entity)).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRefToSomethingSinceRemovedAffectsNothing(boolean settled) {
    Entity stripped = addedTo(world.spawn());
    Entity destroyed = pendingUnit(1);
    if (settled) {
      world.sync();
    }
    List<HealthRef> refs = List.of(world.healthRef(stripped), world.healthRef(destroyed));
    world.removeHealth(stripped);
    world.destroy(destroyed);
    addedTo(world.spawn());
    pendingUnit(1);

    refs.forEach(ref -> ref.points(99));
    world.sync();

    assertThat(allPoints()).containsExactly(1, 1);
  }

  @Test
  void aSingletonStartsAtZeroAndBelongsToOneWorld() {
    assertThat(world.getScore()).isEqualTo(new Score(0));
    ScoreRef ref = world.scoreRef();

    world.setScore(new Score(2));
    ref.points(ref.points() + 1);

    assertThat(world.getScore()).isEqualTo(new Score(3));
    assertThat(GameWorld.create().getScore()).isEqualTo(new Score(0));
  }

  private Entity addedTo(Entity entity) {
    world.addHealth(entity, 1);
    return entity;
  }
}
