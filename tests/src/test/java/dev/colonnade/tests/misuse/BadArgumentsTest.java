package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameChanges;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadArgumentsTest extends WorldFixture {
  @Test
  void noneIsNotSaidToHaveBeenDestroyed() {
    Entity found = world.parentOf(unit(1));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.getHealth(found))
        .withMessageContaining("finds nothing")
        .withMessageNotContaining("destroyed");
  }

  @Test
  void aDeadHandleThrowsNamingItAndTheComponent() {
    Entity dead = deadEntity();

    assertAllName(
        dead,
        "Health",
        List.of(
            () -> world.getHealth(dead),
            () -> world.setHealth(dead, 1),
            () -> world.healthRef(dead),
            () -> world.addHealth(dead, 1),
            () -> world.removeHealth(dead)));
    assertAllName(
        dead,
        "Likes",
        List.of(
            () -> world.likesTargets(dead),
            () -> world.likesSources(dead),
            () -> world.removeLikes(dead, dead)));
    assertAllName(
        dead,
        "",
        List.of(
            () -> world.add(dead, BULLET),
            () -> world.parentOf(dead),
            () -> world.childrenOf(dead),
            () -> world.ancestorsOf(dead),
            () -> world.descendantsOf(dead),
            () -> world.detach(dead)));
    assertThat(world.hasHealth(dead)).isFalse();
    assertThat(world.destroy(dead)).isFalse();
  }

  @Test
  void aMissingComponentThrowsNamingItAndTheEntity() {
    Entity entity = unit(1);

    assertAllName(
        entity,
        "Stunned",
        List.of(
            () -> world.getStunned(entity),
            () -> world.setStunned(entity, 1),
            () -> world.stunnedRef(entity),
            () -> world.isStunnedEnabled(entity)));
    assertAllName(entity, "Material", List.of(() -> world.getMaterial(entity)));
    assertThat(world.hasStunned(entity)).isFalse();
  }

  @Test
  void anotherWorldsBufferQueryOrCheckpointIsRefusedWithNothingChanged() {
    GameWorld other = GameWorld.create();
    other.spawn(Unit.of(2));
    Checkpoint checkpoint = other.checkpoint();
    other.commands().spawn(Unit.of(3));
    LivingQuery query = new LivingQuery(other);
    HealthRef ref = world.healthRef(unit(1));
    List<ThrowingCallable> calls =
        List.of(
            () -> world.apply(other.commands()),
            () -> world.destroy(query),
            () -> world.add(query, new Frozen()),
            () -> world.removeHealth(query),
            () -> world.restore(checkpoint),
            () -> world.checkpointInto(checkpoint));

    assertThat(calls)
        .allSatisfy(
            call ->
                assertThatIllegalArgumentException()
                    .isThrownBy(call)
                    .withMessageContaining("another world"));
    assertThat(ref.points()).isOne();
    other.apply();
    assertThat(query.count()).isEqualTo(2);
  }

  @Test
  void aSpawnThatIsRefusedTakesNoHandleAndNoRow() {
    EntityList handles = new EntityList();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.spawnMany(-1, BULLET, handles))
        .withMessageContaining("-1");
    assertThatNullPointerException()
        .isThrownBy(() -> world.spawn(new Unit(new Position(0, 0), null)))
        .withMessageContaining("health");

    assertThat(unit(1)).isEqualTo(GameWorld.create().spawn());
    assertThat(allPoints()).containsExactly(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void moreEntitiesThanAWorldCanHoldAreRefusedWithNothingChanged(boolean recorded) {
    GameChanges x = recorded ? world.commands() : world;
    x.spawn(Unit.of(1));

    assertThatThrownBy(() -> x.spawnMany(Integer.MAX_VALUE, Unit.of(2)))
        .hasMessageContaining("Pass a number from 0 to");

    x.spawn(Unit.of(3));
    world.apply();
    assertThat(allPoints()).containsExactly(1, 3);
  }

  private static void assertAllName(Entity entity, String type, List<ThrowingCallable> calls) {
    assertThat(calls)
        .allSatisfy(
            call ->
                assertThatIllegalArgumentException()
                    .isThrownBy(call)
                    .withMessageContainingAll(entity.toString(), type));
  }

  @ParameterizedTest
  @ValueSource(longs = {0x8000_0000_8000_0001L, Long.MIN_VALUE, Long.MAX_VALUE, -1})
  void anyBitsFromTheNetworkAreADeadHandleAndNotNull(long bits) {
    Entity wire = new Entity(bits);
    Entity unit = unit(1);
    List<Consumer<GameChanges>> changes =
        List.of(
            x -> x.addHealth(wire, 1),
            x -> x.add(wire, BULLET),
            x -> x.removeHealth(wire),
            x -> x.addLikes(unit, wire, 1),
            x -> x.attach(wire, unit),
            x -> x.detach(wire));

    for (Consumer<GameChanges> change : changes) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> change.accept(world))
          .withMessageContaining(wire + " is not alive");
      change.accept(world.commands());
    }
    world.commands().destroy(wire);
    world.apply();

    assertThat(world.destroy(wire)).isFalse();
    assertThat(world.commands().stats().skippedCount()).isEqualTo(changes.size());
  }
}
