package dev.colonnade.tests.relations;

import static dev.colonnade.tests.fixture.HookLog.added;
import static dev.colonnade.tests.fixture.HookLog.removed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ChildOf;
import dev.colonnade.ChildOfView;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Maybe;
import dev.colonnade.Query;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HierarchyTest extends WorldFixture {
  private static final int MILLION = 1_000_000;

  @Query
  interface Node {
    HealthRef depth();

    @Maybe
    ChildOfView parent();
  }

  private final Entity root = unit(0);
  private final Entity left = child(root);
  private final Entity right = child(root);
  private final Entity leaf = child(left);

  @Test
  void theTreeCanBeReadInBothDirections() {
    assertThat(world.parentOf(root)).isEqualTo(Entity.NONE);
    assertThat(world.parentOf(leaf)).isEqualTo(left);
    assertThat(world.childrenOf(root)).containsExactly(left, right);
    assertThat(world.ancestorsOf(leaf)).containsExactly(left, root);
    assertThat(world.descendantsOf(root)).containsExactly(left, leaf, right);
    assertThat(world.descendantsOf(left)).containsExactly(leaf);
    assertThat(world.descendantsOf(leaf, living.entities())).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void reparentingMovesTheWholeSubtree(Route route) {
    List<HookLog.Event> log = HookLog.of(world);
    route.change(world, x -> x.attach(left, right));

    assertThat(world.childrenOf(root)).containsExactly(right);
    assertThat(world.ancestorsOf(leaf)).containsExactly(left, right, root);
    assertThat(log)
        .containsExactly(removed(left, root, new ChildOf()), added(left, right, new ChildOf()));
  }

  @ParameterizedTest
  @EnumSource
  void destroyingAParentSparesOnlyWhatWasDetachedFirst(Route route) {
    route.change(
        world,
        x -> {
          x.detach(right);
          x.destroy(root);
        });

    assertThat(living.entities()).containsExactly(right);
    assertThat(world.parentOf(right)).isEqualTo(Entity.NONE);
  }

  @Test
  void aCascadeIsHeardBreadthFirst() {
    List<Entity> heard = new ArrayList<>();
    world.onRemoveHealth((entity, old) -> heard.add(entity));
    world.destroy(root);
    world.sync();

    assertThat(heard).containsExactly(root, left, right, leaf);
  }

  @Test
  void aCycleThrowsOnTheWorldAndIsSkippedInABufferWithNothingChanged() {
    world.sync();
    WorldDump before = WorldDump.of(world);
    List<HookLog.Event> log = HookLog.of(world);

    for (Entity ancestor : List.of(leaf, left, root)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> world.attach(ancestor, leaf))
          .withMessageContainingAll(ancestor.toString(), leaf.toString());
      world.commands().attach(ancestor, leaf);
    }
    world.apply();

    assertThat(world.commands().stats().skippedCount()).isEqualTo(3);
    assertThat(WorldDump.of(world)).isEqualTo(before);
    assertThat(log).isEmpty();
  }

  @Test
  void aParentsFirstWalkReachesAnyDepthInOnePass() {
    List<Entity> nodes = new ArrayList<>(units(500));
    Random random = new Random(5);
    Collections.shuffle(nodes, random);
    for (int i = 1; i < nodes.size(); i++) {
      world.attach(nodes.get(i), nodes.get(Math.max(0, i - 1 - random.nextInt(3))));
      if (i % 2 == 0) {
        world.addFrozen(nodes.get(i));
      }
    }

    for (Node node : new NodeQuery(world).parentsFirst()) {
      node.depth().points(node.parent() == null ? 0 : points(node.parent().target()) + 1);
    }

    assertThat(living.entities()).allMatch(node -> points(node) == world.ancestorsOf(node).size());
  }

  @Test
  void aParentsFirstWalkOrdersMatchesAcrossAncestorsThatDoNotMatch() {
    Entity top = pendingUnit(0);
    world.attach(root, top);
    world.removeHealth(root);

    assertThat(collect(living.parentsFirst(), Living::entity))
        .hasSize(4)
        .containsSubsequence(top, left, leaf)
        .containsSubsequence(top, right);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aChainAMillionDeepIsBuiltFromEitherEndWalkedAndDestroyed(boolean downwards) {
    world.clear();
    EntityList chain = new EntityList();
    world.spawnMany(MILLION, Unit.of(0), chain);
    for (int step = 1; step < MILLION; step++) {
      int child = downwards ? step : MILLION - step;
      world.attach(chain.get(child), chain.get(child - 1));
    }
    Entity top = chain.get(0);
    Entity bottom = chain.get(MILLION - 1);

    assertThat(world.descendantsOf(top).size()).isEqualTo(MILLION - 1);
    assertThat(world.ancestorsOf(bottom).size()).isEqualTo(MILLION - 1);
    assertThat(living.parentsFirst().iterator().next().entity()).isEqualTo(top);
    assertThatIllegalArgumentException().isThrownBy(() -> world.attach(top, bottom));
    world.destroy(top);
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aMillionChildrenAreRemovedOneByOne() {
    EntityList children = new EntityList();
    world.spawnMany(MILLION, BULLET, children);
    children.forEach(child -> world.attach(child, leaf));
    world.sync();

    for (int step = 1; step < MILLION; step++) {
      world.destroy(children.get((int) (step * 7L % MILLION)));
    }

    assertThat(world.childrenOf(leaf)).containsExactly(children.get(0));
  }

  private Entity child(Entity parent) {
    Entity child = pendingUnit(0);
    world.attach(child, parent);
    return child;
  }
}
