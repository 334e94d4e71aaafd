package dev.colonnade.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BudgetsTest extends WorldFixture {
  static Stream<Named<Consumer<GameCommands>>> impossibleCommands() {
    Entity some = new Entity(1L << 32 | 1);
    return Stream.of(
        named("destroy NONE", x -> x.destroy(Entity.NONE)),
        named("add to NONE", x -> x.addHealth(Entity.NONE, 9)),
        named("add a bundle to NONE", x -> x.add(Entity.NONE, Unit.of(9))),
        named("remove from NONE", x -> x.removeHealth(Entity.NONE)),
        named("disable on NONE", x -> x.setStunnedEnabled(Entity.NONE, false)),
        named("link to NONE", x -> x.addLikes(some, Entity.NONE, 9)),
        named("unlink from NONE", x -> x.removeLikes(Entity.NONE, some)),
        named("attach to NONE", x -> x.attach(some, Entity.NONE)),
        named("negative count", x -> x.spawnMany(-1, Unit.of(9))),
        named("null entity", x -> x.destroy((Entity) null)),
        named("null parent", x -> x.attach(some, null)),
        named("null child", x -> x.detach(null)),
        named("null component", x -> x.add(some, (Health) null)),
        named("null tag", x -> x.add(some, (Frozen) null)),
        named("null entity field", x -> x.addFollows(some, null)),
        named("null bundle", x -> x.spawn((Unit) null)),
        named("null in a bundle", x -> x.spawn(new Unit(new Position(9, 9), null))),
        named("null list", x -> x.spawnMany(1, Unit.of(9), null)),
        named("null type", x -> x.remove(some, null)),
        named("null query", x -> x.destroy((EntityQuery) null)),
        named(
            "another world's query",
            x -> x.add(new LivingQuery(GameWorld.create()), new Health(9))));
  }

  @ParameterizedTest
  @MethodSource("impossibleCommands")
  void withoutABudgetAnImpossibleCommandThrowsAtTheCall(Consumer<GameCommands> command) {
    for (GameCommands buffer : List.of(world.createCommands(), world.createLocalCommands())) {
      assertThatThrownBy(() -> command.accept(buffer))
          .isInstanceOfAny(IllegalArgumentException.class, NullPointerException.class);

      assertThat(buffer.stats().rejectedCount()).isZero();
      assertNothingWasRecorded(buffer);
    }
  }

  @ParameterizedTest
  @MethodSource("impossibleCommands")
  void withABudgetAnImpossibleCommandIsCountedApart(Consumer<GameCommands> command) {
    for (GameCommands buffer : List.of(world.createCommands(1), world.createLocalCommands(1))) {
      command.accept(buffer);

      assertThat(buffer.stats().rejectedCount()).isOne();
      assertThat(buffer.stats().overflowCount()).isZero();
      assertNothingWasRecorded(buffer);
    }
  }

  @Test
  void withoutABudgetNothingIsDropped() {
    GameCommands buffer = world.createLocalCommands();
    for (int i = 0; i < 100_000; i++) {
      buffer.spawn(BULLET);
    }
    world.apply(buffer);

    assertThat(buffer.stats().capacity()).isEqualTo(Integer.MAX_VALUE);
    assertThat(buffer.stats().overflowCount()).isZero();
    assertThat(world.entityCount()).isEqualTo(100_000);
  }

  @Test
  void commandsPastTheBudgetAreDroppedAndCounted() {
    Entity existing = unit(0);
    GameCommands buffer = world.createCommands(2);
    buffer.spawn(Unit.of(1));
    buffer.spawn(Unit.of(2));

    assertThat(buffer.spawn(Unit.of(3))).isEqualTo(Entity.NONE);
    assertThat(buffer.spawn()).isEqualTo(Entity.NONE);
    assertThat(buffer.destroy(existing)).isFalse();
    buffer.add(existing, Unit.of(4));
    buffer.destroy(living);
    world.apply(buffer);

    assertThat(buffer.stats().overflowCount()).isEqualTo(5);
    assertThat(allPoints()).containsExactly(0, 1, 2);
  }

  @Test
  void aSpawnManyThatDoesNotFitIsDroppedWholeAndASmallerOneStillFits() {
    GameCommands buffer = world.createLocalCommands(10);
    EntityList handles = new EntityList();
    buffer.spawnMany(8, Unit.of(1), handles);
    buffer.spawnMany(3, Unit.of(2), handles);
    buffer.spawnMany(2, Unit.of(3));
    world.apply(buffer);

    assertThat(handles).isEmpty();
    assertThat(buffer.stats().overflowCount()).isEqualTo(3);
    assertThat(allPoints()).containsExactly(1, 1, 1, 1, 1, 1, 1, 1, 3, 3);
  }

  @Test
  void countersStayExactPastTheRangeOfAnInt() {
    GameCommands buffer = world.createCommands(10);
    buffer.spawn();
    for (int i = 0; i < 3; i++) {
      buffer.spawnMany(Integer.MAX_VALUE, BULLET);
    }

    assertThat(buffer.stats().count()).isOne();
    assertThat(buffer.stats().overflowCount()).isEqualTo(3L * Integer.MAX_VALUE);
    assertThat(buffer.stats().peakDepth()).isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void aBudgetOfZeroDropsEverythingAndANegativeOneIsRefused() {
    assertThat(world.createCommands(0).spawn()).isEqualTo(Entity.NONE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.createCommands(-1))
        .withMessageContaining("-1");
    assertThatIllegalArgumentException().isThrownBy(() -> world.createLocalCommands(-1));
  }

  private void assertNothingWasRecorded(GameCommands buffer) {
    assertThat(buffer.stats().isEmpty()).isTrue();
    Entity next = buffer.spawn(Unit.of(1));
    world.apply(buffer);
    assertThat(world.getPosition(next)).isEqualTo(new Position(1, 0));
    assertThat(points(next)).isOne();
    world.destroy(next);
    assertThat(world.entityCount()).isZero();
  }
}
