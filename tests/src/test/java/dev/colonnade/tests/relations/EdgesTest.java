package dev.colonnade.tests.relations;

import static dev.colonnade.tests.fixture.HookLog.added;
import static dev.colonnade.tests.fixture.HookLog.removed;
import static dev.colonnade.tests.fixture.HookLog.replaced;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ChildOf;
import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Likes;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Targeting;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EdgesTest extends WorldFixture {
  private final Entity a = unit(1);
  private final Entity b = unit(2);
  private final Entity c = unit(3);

  @Test
  void anEdgeShowsAtOnceAndInOneDirection() {
    world.addLikes(a, b, 5);
    assertThat(world.hasLikes(a, b)).isTrue();
    assertThat(world.hasLikes(b, a)).isFalse();
    assertThat(world.hasOwnedBy(a, b)).isFalse();

    world.setLikes(a, b, 6);
    assertThat(world.getLikes(a, b)).isEqualTo(new Likes(6));

    world.removeLikes(a, b);
    assertThat(world.likesSources(b)).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.getLikes(a, b))
        .withMessageContainingAll("Likes", a.toString(), b.toString());
  }

  @ParameterizedTest
  @EnumSource
  void bothDirectionsListInTheOrderAddedAndOverwritingKeepsThePlace(Route route) {
    route.change(
        world,
        x -> {
          Stream.of(b, c, a).forEach(other -> x.addLikes(a, other, 1));
          Stream.of(c, b).forEach(other -> x.addLikes(other, a, 1));
          x.removeLikes(a, b);
          x.add(a, b, new Likes(2));
          x.addLikes(a, c, 3);
        });

    assertThat(world.likesTargets(a))
        .containsExactly(c, a, b)
        .map(target -> world.getLikes(a, target).amount())
        .containsExactly(3, 1, 2);
    assertThat(world.likesSources(a, living.entities())).containsExactly(a, c, b);
  }

  @ParameterizedTest
  @EnumSource
  void anExclusiveRelationKeepsOnlyItsLatestTarget(Route route) {
    List<HookLog.Event> log = HookLog.of(world);
    route.change(
        world,
        x -> {
          x.addTargeting(a, b, 1);
          x.addTargeting(a, b, 2);
          x.addTargeting(a, c, 3);
          x.removeTargeting(a, b);
        });

    assertThat(world.targetingTargets(a)).containsExactly(c);
    assertThat(world.targetingSources(b)).isEmpty();
    assertThat(log)
        .containsExactly(
            added(a, b, new Targeting(1)),
            replaced(a, b, new Targeting(1), new Targeting(2)),
            removed(a, b, new Targeting(2)),
            added(a, c, new Targeting(3)));
  }

  @ParameterizedTest
  @EnumSource
  void destroyingEitherEndRemovesTheEdgeAndTheSlotInheritsNone(Route route) {
    world.addLikes(a, b, 1);
    world.addLikes(b, c, 2);
    world.addLikes(b, b, 3);
    world.addTargeting(c, b, 4);
    route.change(world, x -> x.destroy(b));

    for (Entity entity : Stream.concat(Stream.of(a, c), units(500).stream()).toList()) {
      assertThat(world.likesTargets(entity)).isEmpty();
      assertThat(world.likesSources(entity)).isEmpty();
      assertThat(world.targetingTargets(entity)).isEmpty();
      assertThat(world.targetingSources(entity)).isEmpty();
    }
    assertThat(world.hasLikes(a, b)).isFalse();
  }

  @Test
  void aDestroyIsHeardAsComponentsThenEdgesThenCascades() {
    Entity hub = world.spawn();
    Entity child = world.spawn();
    world.addFrozen(hub);
    world.addFrozen(child);
    world.addTargeting(hub, a, 1);
    world.addLikes(b, hub, 2);
    world.addLikes(hub, c, 3);
    world.attach(child, hub);
    List<HookLog.Event> log = HookLog.of(world);

    world.destroy(hub);
    world.sync();

    assertThat(log)
        .containsExactly(
            removed(hub, new Frozen()),
            removed(child, hub, new ChildOf()),
            removed(hub, c, new Likes(3)),
            removed(b, hub, new Likes(2)),
            removed(hub, a, new Targeting(1)),
            removed(child, new Frozen()));
  }

  @Test
  void clearReportsAndRemovesEveryEdge() {
    world.addLikes(a, b, 1);
    world.addLikes(b, a, 2);
    List<Integer> heard = new ArrayList<>();
    world.onRemoveLikes((source, target, old) -> heard.add(old.amount()));
    world.clear();

    assertThat(heard).containsExactly(1, 2);
    assertThat(units(3)).allMatch(entity -> world.likesTargets(entity).isEmpty());
  }

  @Test
  void aCascadeThroughCyclesAndDiamondsDestroysEachEntityOnceAtTheCall() {
    Entity spared = unit(4);
    world.addOwnedBy(b, a);
    world.addOwnedBy(c, a);
    world.addOwnedBy(c, b);
    world.addOwnedBy(a, c);
    world.addOwnedBy(a, a);
    world.addOwnedBy(a, spared);
    List<Entity> heard = new ArrayList<>();
    world.onRemoveHealth((entity, old) -> heard.add(entity));

    world.destroy(a);
    assertThat(living.entities()).containsExactly(spared);
    world.sync();

    assertThat(heard).containsExactly(a, b, c);
    assertThat(world.ownedBySources(spared)).isEmpty();
  }

  @Test
  void anEdgeToADeadEntityThrowsAndKeepsTheOldTarget() {
    Entity dead = deadEntity();
    world.addTargeting(a, b, 1);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.addTargeting(a, dead, 2))
        .withMessageContaining(dead.toString());
    assertThat(world.getTargeting(a, b)).isEqualTo(new Targeting(1));
  }

  @Test
  void targetsMakeNoTables() {
    world.addTargeting(a, b, 0);
    world.sync();
    int tables = world.tables().size();

    units(1_000).forEach(source -> world.addTargeting(source, pendingUnit(0), 0));
    world.sync();

    assertThat(world.tables()).hasSize(tables);
  }

  @Test
  void theEdgesOfADenseGraphAreFoundAfterMostAreRemoved() {
    List<Entity> nodes = units(60);
    nodes.forEach(
        from -> nodes.forEach(to -> world.addLikes(from, to, points(from) * 100 + points(to))));
    nodes.forEach(
        from ->
            nodes.stream()
                .filter(to -> (points(from) + points(to)) % 5 > 0)
                .forEach(to -> world.removeLikes(from, to)));

    for (Entity from : nodes) {
      assertThat(nodes)
          .filteredOn(to -> world.hasLikes(from, to))
          .hasSize(12)
          .containsExactlyElementsOf(world.likesTargets(from))
          .allMatch(to -> world.getLikes(from, to).amount() == points(from) * 100 + points(to));
    }
  }
}
